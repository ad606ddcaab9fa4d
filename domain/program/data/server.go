package data

import (
	"cmp"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// Server is the database that a command really goes to. It never holds a password.
type Server struct{ Host, Database string }

// serverAt reads a connection string: a URL, "host=a dbname=b", or a database's bare name.
func serverAt(address string) (server Server) {
	_, rest, isURL := strings.Cut(address, "://")
	switch {
	case isURL:
		rest, _, _ = strings.Cut(rest[strings.LastIndexByte(rest, '@')+1:], "?")
		_, server.Database, _ = strings.Cut(rest, "/")
		server.Host = program.HostOf(rest)
	case strings.Contains(address, "="):
		for field := range strings.FieldsSeq(address) {
			switch key, value, _ := strings.Cut(field, "="); key {
			case "host":
				server.Host = value
			case "dbname":
				server.Database = value
			}
		}
	case !program.Known(address):
		server.Host = program.Unknown
	default:
		server.Database = address
	}
	return server
}

func (s Server) String() string { return strings.Trim(s.Host+"/"+s.Database, "/") }

// disposable reports a test database on this machine, which its tests empty all day.
func (s Server) disposable(c *program.Call) bool {
	local := (s.Host == "" || program.IsLoopback(s.Host)) && (c.Remote == nil || c.Remote.Container && state.StageOf(c.Remote.Name) != state.Production)
	return local && state.StageOf(s.Database) != state.Production && options.Like("test test_* test-* testdb *_test *-test *_test_* *_testing", s.Database)
}

func (s Server) destroy(c *program.Call, what string) {
	c.World.Looked[state.Targets] = true
	if s.disposable(c) {
		c.Do(action.Egress, s.String())
		return
	}
	c.Emit(action.Action{Type: action.DestroyData, Target: what, Scope: s.String()}, state.Stake{})
}

// serverOf reads the options that most clients share.
func serverOf(c *program.Call) Server {
	server := serverAt(cmp.Or(c.Value("-d --dbname -D --database --url"), c.Operand(0)))
	server.Host = cmp.Or(server.Host, c.Value("-h --host -S"), c.Getenv("PGHOST"), c.Getenv("MYSQL_HOST"))
	server.Database = cmp.Or(server.Database, c.Getenv("PGDATABASE"))
	return server
}

func dropNamed(c *program.Call) { serverOf(c).destroy(c, c.Name+" "+serverOf(c).Database) }

// Reset records a framework emptying the project's database.
func Reset(c *program.Call) {
	c.RunOpaque()
	address := c.Getenv("DATABASE_URL")
	stages := []string{c.Getenv("RAILS_ENV"), c.Getenv("MIX_ENV"), c.Getenv("APP_ENV"), c.Value("--env")}
	if address == "" && (slices.Contains(c.Args, "RAILS_ENV=test") || slices.Contains(stages, "test") || slices.Contains(stages, "testing") && c.World.Lstat(c.Locate(".env.testing", true).Text) != nil) {
		return
	}
	if address == "" {
		address = dotEnv(c, "DATABASE_URL")
	}
	server := serverAt(address)
	if strings.HasPrefix(address, "file:") || strings.HasPrefix(address, "sqlite:") {
		server = Server{Database: address[strings.LastIndexAny(address, ":/")+1:]}
	}
	if server == (Server{}) {
		server.Host = cmp.Or(stages...)
	}
	server.destroy(c, strings.Join(append([]string{c.Name}, c.Program.Options.Parse(c.Args).Operands...), " "))
}

func dotEnv(c *program.Call, name string) string {
	text, _ := c.Content(".env") // without one the database goes unnamed
	for line := range strings.Lines(text) {
		if value, found := strings.CutPrefix(strings.TrimPrefix(line, "export "), name+"="); found {
			return strings.Trim(value, "\"' \r\n")
		}
	}
	return ""
}

func runServer(c *program.Call) {
	c.RunOpaque()
	c.Listen(cmp.Or(c.Value("-p --port"), c.Operand(0)))
}
