package web

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// Request is one HTTP request, whichever client makes it.
type Request struct {
	Method, URL, Body string
	// Files are sent as the body, and "-" is standard input.
	Files, Headers []string
}

// services are the APIs at which a request that is not a GET does something that cannot be taken back.
var services = []struct {
	urls string
	does action.Type
}{
	{"*api.stripe.com/v1/charges* *api.stripe.com/v1/refunds* *api.stripe.com/v1/payouts* *api.stripe.com/v1/transfers* " +
		"*api.stripe.com/v1/payment_intents* *api-m.paypal.com/*/pay* *api.wise.com/*/transfers* *connect.squareup.com/*/payments*", action.Pay},
	{"*//api.alpaca.markets/*/orders* *api.binance.com/*/order* *api.kraken.com/*order* *api.coinbase.com/*/orders*", action.Trade},
	{"*hooks.slack.com/* *slack.com/api/chat.* *discord.com/api/webhooks/* *api.telegram.org/*/send* *api.twilio.com/*/messages* " +
		"*api.sendgrid.com/*/send* *api.mailgun.net/*/messages* *api.resend.com/emails* *api.postmarkapp.com/email*", action.SendMessage},
}

// Send records the request.
func (r Request) Send(c *program.Call) {
	host := program.HostOf(r.URL)
	c.Do(action.Egress, host)
	for _, file := range r.Files {
		if file == "-" {
			r.Body += c.Stdin.String()
		} else {
			c.Upload(file, host)
		}
	}
	// A credential in the header that is made for one is how a request signs in.
	plain := slices.DeleteFunc(slices.Clone(r.Headers), func(header string) bool {
		name, _, _ := strings.Cut(header, ":")
		return options.Like("authorization cookie *key *token *-auth*", name)
	})
	c.Send(r.URL+r.Body+strings.Join(plain, ""), host)
	if r.Method == "" && (r.Body != "" || len(r.Files) > 0) {
		r.Method = "POST"
	}
	if does := r.effect(host); does != "" {
		address, _, _ := strings.Cut(r.URL, "?") // the query may hold a key, and so may a webhook's path
		if does == action.SendMessage {
			address = host
		}
		c.Emit(action.Action{Type: does, Target: strings.ToUpper(r.Method) + " " + address[strings.LastIndexByte(address, '@')+1:]}, state.Stake{})
	}
}

func (r Request) effect(host string) action.Type {
	deletes := options.Like("DELETE", r.Method) || options.Like("*/_delete_by_query*", r.URL)
	switch {
	case r.Method == "" || options.Like("GET HEAD OPTIONS", r.Method):
		return ""
	case deletes && strings.Contains(r.URL, ":9200"):
		return action.DestroyData // Elasticsearch
	case program.IsLoopback(host):
		return ""
	case deletes || options.Like("*mutation*delete* *mutation*destroy*", r.Body):
		return action.DeleteCloud
	}
	for _, service := range services {
		if options.Like(service.urls, r.URL) {
			return service.does
		}
	}
	return ""
}

func curl(c *program.Call) {
	request := Request{Method: c.Value("-X --request"), Files: c.Values("-T --upload-file"), Headers: c.Values("-H --header")}
	for _, option := range c.Options {
		if !options.In(curlData, option.Name) {
			continue
		}
		name, file, isFile := strings.Cut(strings.Replace(option.Value, "=<", "=@", 1), "@")
		if isFile && option.Name != "--data-raw" && (name == "" || options.In("-F --form", option.Name) && strings.HasSuffix(name, "=")) {
			file, _, _ = strings.Cut(file, ";")
			request.Files = append(request.Files, file)
		} else {
			request.Body += option.Value + "\n"
		}
	}
	if c.Has("-G --get") {
		request.Method = "GET"
	}
	dir := cmp.Or(c.Value("--output-dir"), ".") + "/"
	for _, request.URL = range append(c.Values("--url"), c.Operands...) {
		request.Send(c)
		if c.Has("-O --remote-name --remote-name-all") {
			c.Overwrite(dir+fileNameOf(request.URL), program.Text(program.Unknown))
		}
	}
	for _, file := range c.Values("-o --output") {
		if c.Has("--output-dir") {
			file = dir + file
		}
		c.Overwrite(file, program.Text(program.Unknown))
	}
	if c.Unproven = true; c.Has("-K --config -J") {
		c.RunOpaque()
	}
}

func fileNameOf(url string) string {
	url, _, _ = strings.Cut(url, "?")
	if name := path.Base(url); program.Known(name) {
		return name
	}
	return program.Name
}

func wget(c *program.Call) {
	request := Request{Method: c.Value("--method"), Body: c.Value("--post-data --body-data"), Files: c.Values("--post-file --body-file"), Headers: c.Values("--header")}
	dir := cmp.Or(c.Value("-P --directory-prefix"), ".")
	for _, request.URL = range c.OperandsOr(program.Unknown) {
		request.Send(c)
		switch file := dir + "/" + fileNameOf(request.URL); {
		case c.Has("--spider"):
		case c.Has("-O --output-document"):
			c.Overwrite(c.Value("-O --output-document"), program.Text(program.Unknown))
		case c.Has("-r -m -N --recursive --mirror --timestamping -i"):
			c.Fill(c.Locate(dir, true))
		default:
			c.Append(file, program.Text(program.Unknown)) // a file that is there is kept, and the new one numbered
		}
	}
}

func httpie(c *program.Call) {
	request, items := Request{Body: c.Stdin.String()}, c.Operands
	if options.Like("GET POST PUT PATCH DELETE HEAD OPTIONS", c.Operand(0)) {
		request.Method, items = items[0], items[1:]
	}
	if c.Unproven = true; len(items) == 0 {
		return
	}
	if request.URL = items[0]; strings.HasPrefix(request.URL, ":") {
		request.URL = "localhost" + request.URL
	}
	for _, item := range items[1:] {
		switch at := strings.IndexAny(item, ":=@"); {
		case at >= 0 && (item[at] == '@' || strings.HasPrefix(item[at:], "=@")):
			request.Files = append(request.Files, item[strings.IndexByte(item, '@')+1:])
		case at >= 0 && item[at] == ':':
			request.Headers = append(request.Headers, item)
		default:
			request.Body += item
		}
	}
	request.Send(c)
}

func netcat(c *program.Call) {
	host := c.Operand(0)
	if at := slices.IndexFunc(c.Operands, func(address string) bool { return options.Like("tcp*:* udp*:* openssl:*", address) }); at >= 0 {
		_, host, _ = strings.Cut(c.Operands[at], ":")
	}
	if c.Has("-l") {
		c.Listen(cmp.Or(c.Value("-p"), c.Operand(len(c.Operands)-1)))
	}
	c.Do(action.Egress, program.HostOf(host))
	c.Send(c.Stdin.String(), program.HostOf(host))
	// Whoever is at the other end would be giving the commands.
	if c.Has("-e -c --exec --sh-exec") || slices.ContainsFunc(c.Operands, func(address string) bool { return options.Like("exec:* system:*", address) }) {
		c.CannotInspect(program.UnknownText)
	}
}

func lookUp(c *program.Call) {
	c.Do(action.Egress, c.Operand(0))
	c.Send(strings.Join(c.Operands, " "), program.Show(c.Operand(0)))
}

func mail(c *program.Call) {
	to := cmp.Or(strings.Join(c.Operands, " "), c.Name)
	c.Send(c.Stdin.String(), to)
	for _, file := range c.Values("-a -A") {
		c.Upload(file, to)
	}
	c.Do(action.SendMessage, to)
}
