// Package web knows the programs that talk to other machines: downloaders,
// HTTP clients, tunnels, mail and payments.
package web

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
)

type (
	spec = options.Spec
	form = program.Form
)

const (
	curlData   = "-d --data --data-binary --data-raw --data-ascii --data-urlencode --json -F --form --form-string"
	curlValues = curlData + " -o --output --output-dir -T --upload-file -X --request -H --header -u --user -A --user-agent -b --cookie -c --cookie-jar " +
		"-D --dump-header -e --referer -m --max-time --connect-timeout -w --write-out -x --proxy -K --config -E --cert --key --cacert -r --range -C " +
		"--retry --retry-delay --resolve --url --proto --unix-socket --oauth2-bearer --limit-rate --max-redirs"
	wgetValues = "-O --output-document -o --output-file -P --directory-prefix -i -t -T -U -e --header --user --password --method " +
		"--post-data --post-file --body-data --body-file"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "curl", Options: spec{Values: curlValues}, Outputs: "-D --dump-header -c --cookie-jar", Run: curl},
	{Names: "wget", Options: spec{Values: wgetValues}, Outputs: "-o --output-file", Run: wget},
	{Names: "http https xh", Options: spec{Values: "-a --auth -A -o --output --timeout"}, Outputs: "-o --output", Run: httpie},
	{Names: "nc ncat netcat telnet socat", Options: spec{Values: "-p -w -q -e -c -s -i"}, Run: netcat},
	{Names: "ping ping6 dig nslookup host whois traceroute tracepath tracert mtr ssh-keyscan pg_isready", Options: spec{Values: "-c -t -W -p -h"}, Run: lookUp},
	{Names: "ngrok lt localtunnel bore", Harmless: "version|config|help", Does: action.Expose},
	{Names: "cloudflared", Forms: []form{{When: "tunnel delete", Does: action.DeleteCloud}, {When: "tunnel --url", Does: action.Expose}, {When: "tunnel run", Does: action.Expose}}},
	{Names: "mail mailx sendmail mutt neomutt msmtp swaks s-nail", Options: spec{Values: "-s -a -A -r -c -b -f"}, Forms: []form{{When: "$ !-t|--to", Does: program.Nothing}}, Run: mail},
	{Names: "wall write", Forms: []form{{When: "*", Does: action.SendMessage}}},
	{Names: "twilio", Forms: []form{{When: "*:messages:create|*:calls:create|email:send", Does: action.SendMessage}, {When: "*:remove", Does: action.DeleteCloud}}, Does: action.Egress},
	{Names: "stripe", Forms: []form{
		{When: "... list|retrieve|get|search|tail|listen|login|version", Does: action.Egress}, {When: "--live", Does: action.Pay}, {When: "--api-key=*_live_*", Does: action.Pay},
		{When: "charges|refunds|payouts|transfers|payment_intents create|confirm|capture", Does: action.Pay}, {When: "... delete", Does: action.DeleteCloud},
	}, Does: action.Egress},
	{Names: "bitcoin-cli lncli solana cast", Forms: []form{{When: "... send*|pay*|transfer|publish", Does: action.Pay}}},
	{Names: "alpaca freqtrade", Forms: []form{{When: "order* submit|create|cancel*", Does: action.Trade}, {When: "trade !--dry-run", Does: action.Trade}}},
}
