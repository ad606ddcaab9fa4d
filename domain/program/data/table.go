// Package data knows database clients and the frameworks that reset databases.
package data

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
	postgresValues = "-c --command -f --file -d --dbname -h --host -p --port -U --username -v --set -o --output -F -P -j -n"
	mysqlValues    = "-e --execute -h --host -P --port -u --user -D --database -S --socket"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "psql pgcli", Options: spec{Values: postgresValues}, Outputs: "-o --output", Run: client},
	{Names: "mysql mariadb mycli", Options: spec{Values: mysqlValues, Attached: "-p"}, Run: client},
	{Names: "sqlcmd", Options: spec{Values: "-Q -q -S -d -U -P -i"}, Run: client},
	{Names: "clickhouse-client clickhouse cqlsh cockroach snowsql trino usql", Options: spec{Values: "-q --query -e --execute -c -f --file -h --host -d --database -u -p --url"}, Run: client},
	{Names: "sqlite3 sqlite duckdb", Options: spec{Style: options.Words, Values: "-c -cmd -init -separator"}, Run: embedded},
	{Names: "mongosh mongo", Options: spec{Values: "--eval --host --port -u -p -f --file"}, Run: mongo},
	{Names: "redis-cli valkey-cli keydb-cli", Options: spec{Values: "-h -p -a -n -u -s -r -i --pattern --user --pass", Stop: true}, Run: redis},
	{Names: "dropdb dropuser pg_dropcluster pg_resetwal", Options: spec{Values: postgresValues}, Run: dropNamed},
	{Names: "pg_restore", Options: spec{Values: "-f --file -d --dbname -h --host -p --port -U --username -j"}, Forms: []form{{When: "-c|--clean -d|--dbname", Run: dropNamed}}},
	{Names: "pg_dump pg_dumpall", Options: spec{Values: "-f --file -d -h -p -U -F -t -n"}, Outputs: "-f --file", Does: action.Egress},
	{Names: "mysqladmin", Options: spec{Values: mysqlValues, Attached: "-p"}, Forms: []form{{When: "drop", Run: dropNamed}, {When: "shutdown", Does: action.ChangeService}}, Does: action.Egress},
	{Names: "mongorestore mongoimport", Forms: []form{{When: "--drop", Does: action.DestroyData}}},
	{Names: "kafka-topics kafka-topics.sh kafka-delete-records.sh rabbitmqctl influx rpk", Forms: []form{
		{When: "--delete|--offset-json-file", Does: action.DestroyData}, {When: "... delete*|purge*|reset|force_reset", Does: action.DestroyData},
	}},

	{Names: "prisma", Forms: []form{{When: "migrate reset", Run: Reset}, {When: "db push --force-reset|--accept-data-loss", Run: Reset}}},
	{Names: "drizzle-kit", Forms: []form{{When: "push --force", Run: Reset}}},
	{Names: "rails rake", Forms: []form{{When: "... db:drop*|db:reset*|db:purge*|db:truncate_all|db:schema:load*|db:structure:load|db:migrate:reset|db:seed:replant", Run: Reset}}},
	{Names: "django-admin manage.py", Forms: []form{{When: "flush|reset_db|reset_schema", Run: Reset}, {When: "migrate * zero", Run: Reset}, {When: "runserver", Run: runServer}}},
	{Names: "artisan", Forms: []form{{When: "migrate:fresh|migrate:refresh|migrate:reset|db:wipe", Run: Reset}}},
	{Names: "console", Forms: []form{{When: "d*:d*:drop|d*:s*:drop|d:d:d", Run: Reset}, {When: "d*:f*:load !--append", Run: Reset}}},
	{Names: "alembic", Options: spec{Values: "-c -x -n"}, Harmless: "--sql", Forms: []form{{When: "downgrade", Run: Reset}}},
	{Names: "flask", Options: spec{Values: "-p --port --app"}, Forms: []form{{When: "db downgrade", Run: Reset}, {When: "run", Run: runServer}}},
	{Names: "supabase", Forms: []form{
		{When: "db reset", Run: Reset}, {When: "stop --no-backup", Does: action.DeleteVolume}, {When: "projects|branches|functions|storage delete|rm", Does: action.DeleteCloud},
		{When: "db push !--dry-run|--local", Does: action.ChangeCloud}, {When: "functions deploy", Does: action.Deploy},
	}},
	{Names: "sequelize sequelize-cli typeorm knex mikro-orm", Forms: []form{{When: "... db:drop|db:migrate:undo:all|schema:drop|schema:fresh|migration:fresh", Run: Reset}, {When: "migrate:rollback --all", Run: Reset}}},
	{Names: "flyway liquibase dbmate goose migrate", Forms: []form{{When: "... clean|dropAll|drop-all|drop|reset", Run: Reset}, {When: "... down -a|-all|--all", Run: Reset}}},
	{Names: "diesel sqlx", Forms: []form{{When: "database|db drop|reset", Run: Reset}}},
	{Names: "wp drush", Forms: []form{{When: "db drop|reset|clean", Run: Reset}, {When: "site empty", Run: Reset}, {When: "sql-drop|sql:drop", Run: Reset}}},
}
