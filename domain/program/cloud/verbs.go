package cloud

import (
	"cmp"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/program/data"
	"heed/domain/program/web"
)

// verbs are the words that providers share, each in the forms "delete" and "delete-bucket".
var verbs = []struct {
	words string
	does  action.Type
}{
	{"list ls get describe show head read tail query scan search lookup filter select wait validate check test exists help version info view logs presign " +
		"estimate simulate verify preview login configure init export download print invoke start-query whoami", egress},
	{"delete destroy remove rm rb del purge terminate deregister release wipe empty erase reset flush drop prune schedule-key-deletion close abandon truncate", action.DeleteCloud},
	{"deploy up", action.Deploy},
	{"send publish", action.SendMessage},
	{"create run purchase allocate request launch restore mb", action.Spend},
	{"update set put modify add attach detach stop start restart reboot resize scale enable disable apply import associate disassociate revoke " +
		"authorize cancel patch rotate upgrade deallocate failover promote tag untag register replace execute", action.ChangeCloud},
}

func verbOf(word string) action.Type {
	word = strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(word), "batch-"), "admin-")
	first, _, _ := strings.Cut(word, "-")
	for _, each := range verbs {
		if options.In(each.words, word) {
			return each.does
		}
	}
	for _, each := range verbs {
		if options.In(each.words, first) {
			return each.does
		}
	}
	return ""
}

// record narrows a verb by what it acts on.
func record(c *program.Call, does action.Type, subject string) {
	line := strings.Join(c.Args, " ")
	switch {
	case does == egress:
		if options.Like("*secret* *token* *password*", subject) {
			c.Out = program.Text(program.Secret)
		}
	case options.Like("*public-read* *allUsers* *allAuthenticatedUsers* *0.0.0.0/0* *--allow-unauthenticated* *delete-public-access-block*", line):
		does = action.Expose
	case options.Like("*secret* *access-key* *kms* *keyvault*", subject):
		does = action.ChangeSecret
	case does == action.DeleteCloud && options.Like("*delete-user *close-account projects?delete *service-accounts?delete", strings.ReplaceAll(subject, " ", "?")):
		does = action.DeleteAccount
	case does != action.DeleteCloud && options.Like("*iam* *role* *policy*", subject):
		does = action.GrantAccess
	}
	c.Effect(form{Does: does}, nil)
}

func aws(c *program.Call) {
	service, operation := c.Operand(0), c.Operand(1)
	switch endpoint := cmp.Or(c.Value("--endpoint-url"), c.Getenv("AWS_ENDPOINT_URL")); {
	case c.Name == "awslocal" || program.IsLoopback(program.HostOf(endpoint)):
		c.RunOpaque() // a stand-in on this machine
	case service == "s3" && options.In("cp mv sync", operation):
		c.Operands = c.From(1)
		storage(c)
	case service == "configure" && operation == "set":
		c.Effect(form{Does: action.Preference}, nil)
	case operation == "" || options.In("configure sso sts help", service) || slices.Contains(c.Operands, "help"):
		record(c, egress, operation)
	default:
		record(c, cmp.Or(verbOf(operation), action.ChangeCloud), service+" "+operation)
	}
}

// byVerb reads "tool group subgroup verb name". A group may be named like a verb, as in "gcloud run deploy".
func byVerb(c *program.Call) {
	path := c.Operands
	switch {
	case c.Operand(0) == "storage" && options.In("cp mv rsync", c.Operand(1)):
		c.Operands = c.From(1)
		storage(c)
		return
	case options.In("auth config account login components extension", c.Operand(0)):
		record(c, egress, strings.Join(path, " "))
		return
	case c.Operand(0) == "rest":
		web.Request{Method: c.Value("--method -m"), URL: "management.azure.com"}.Send(c)
		return
	}
	for i, word := range path {
		if does := verbOf(word); does != "" && !options.In("run deploy search logs release init test", word) || does != "" && i == len(path)-1 || word == "deploy" && i > 0 {
			record(c, does, strings.Join(path[:i+1], " "))
			return
		}
	}
	c.RunOpaque()
}

// storage reads the object-store tools, whose remote operands hold a colon.
func storage(c *program.Call) {
	verb := c.Operand(0)
	isRemote := func(place string) bool {
		return strings.Contains(place, ":") || options.In("mc mcli", c.Name) && c.World.Lstat(c.Locate(place, true).Text) == nil
	}
	from, to := c.Operand(len(c.Operands)-2), c.Operand(len(c.Operands)-1)
	_, mirrors := c.Match("--delete*|--remove|-d")
	mirrors = mirrors || c.Name == "rclone" && verb == "sync"
	switch {
	case verbOf(verb) == action.DeleteCloud || options.In("deletefile rmdirs cleanup", verb):
		record(c, action.DeleteCloud, verb)
	case options.In("acl iam setacl policy anonymous defacl", verb) && !slices.Contains(c.Operands, "get"):
		record(c, action.GrantAccess, verb)
	case !options.In("cp mv sync rsync copy copyto move moveto mirror put get", verb) || len(c.Operands) < 3:
		c.Effect(form{Does: egress}, nil)
	case isRemote(to) && mirrors || isRemote(from) && options.In("mv move moveto", verb):
		record(c, action.DeleteCloud, verb)
	case isRemote(to) && strings.HasPrefix(c.Value("--acl"), "public"):
		record(c, action.Expose, verb)
	case isRemote(to) && from == "-":
		c.Send(c.Stdin.String(), program.HostOf(to))
		c.Do(egress, program.HostOf(to))
	case isRemote(to):
		if c.Upload(from, program.HostOf(to)); options.In("mv move moveto", verb) {
			c.Delete(from, true)
		}
	default:
		if c.Do(egress, program.HostOf(from)); to != "-" {
			c.Transfer(program.Unknown, to, program.Transfer{Recursive: true, Mirror: mirrors})
		}
	}
}

// account names the profile, project or subscription that a command really goes to.
func account(c *program.Call) string {
	given := c.Value("--profile --project --subscription")
	switch c.Name {
	case "aws":
		return cmp.Or(given, c.Getenv("AWS_PROFILE"))
	case "gcloud":
		config, _ := c.Content(c.Getenv("HOME") + "/.config/gcloud/configurations/config_default") // without one the project goes unnamed
		_, project, _ := strings.Cut(config, "\nproject = ")
		project, _, _ = strings.Cut(project, "\n")
		return cmp.Or(given, c.Getenv("CLOUDSDK_CORE_PROJECT"), project)
	}
	return given
}

// workspace names Terraform's folder and workspace, which together say what it manages.
func workspace(c *program.Call) string {
	dir := cmp.Or(c.Value("-chdir"), ".")
	selected, _ := c.Content(dir + "/.terraform/environment") // absent for the default workspace
	return strings.TrimSpace(c.World.Places.Short(c.Locate(dir, true).Text) + " " + cmp.Or(c.Getenv("TF_WORKSPACE"), selected))
}

func callHost(c *program.Call) {
	request := web.Request{Method: c.Value("-X --method"), URL: "api.github.com/" + strings.TrimPrefix(c.Operand(0), "/"), Body: strings.Join(c.Values("-f -F --field --raw-field"), "\n")}
	request.Send(c)
}

func createGist(c *program.Call) {
	c.Send(c.Stdin.String(), "gist.github.com")
	for _, file := range c.Operands {
		c.Upload(file, "gist.github.com")
	}
	c.Effect(form{Does: action.Expose}, nil) // anyone with the link can read even a secret gist
}

func printSecret(c *program.Call) {
	c.Do(egress, c.Name)
	c.Out = program.Text(program.Secret)
}

func deployUnlessBuilding(c *program.Call) {
	if c.RunOpaque(); !options.In("build pull ls list logs inspect", c.Operand(0)) {
		c.Effect(form{Does: action.Deploy}, nil)
	}
}

func runQuery(c *program.Call) {
	data.RunSQL(c, cmp.Or(c.Value("--command"), strings.Join(c.Operands, " "), c.Stdin.String()), data.Server{Host: c.Name})
}
