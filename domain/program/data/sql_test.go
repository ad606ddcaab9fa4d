package data

import "testing"

var statements = map[string]Effect{
	"select 'drop table a' -- ; drop table b":                   Reads,
	"/* ; truncate a; */ explain delete from a":                 Reads,
	"insert into a values ('it''s; delete from a')":             Changes,
	"update a set b = 1 where id = 2":                           Changes,
	"alter table a drop constraint b":                           Changes,
	"create function f() returns int as $$ ; delete from a; $$": Changes,
	"grant all on a to b":                                       Grants,
	"begin; DROP/**/TABLE a":                                    Destroys,
	"update a set b = 1 where 1=1":                              Destroys,
	"explain analyze delete from a":                             Destroys,
	"do $$ begin drop table a; end $$":                          Destroys,
	"alter table a drop b":                                      Destroys,
}

func TestEffect(t *testing.T) {
	for text, want := range statements {
		got := Reads
		for _, statement := range Statements(text) {
			got = max(got, statement.Effect())
		}
		if got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func FuzzStatements(f *testing.F) {
	for text := range statements {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, statement := range Statements(text) {
			if statement.Effect() > Destroys || statement.String() == "" {
				t.Fatalf("%q gave %q", text, statement)
			}
		}
	})
}
