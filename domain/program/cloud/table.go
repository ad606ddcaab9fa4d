// Package cloud knows the command lines of cloud providers, code hosts and
// infrastructure tools. The large ones are read by their verbs.
package cloud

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
	egress  = action.Egress
	deletes = "delete|destroy|remove|rm|del|purge|terminate|teardown|down|drop|wipe|*:delete|*:destroy|*:remove|*:reset"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "gh glab", Options: spec{Values: "-R --repo -X --method -f -F --field --raw-field -H -q --jq --json -t --title -b --body --body-file --visibility --input"}, Forms: []form{
		{When: "api", Run: callHost}, {When: "auth token", Run: printSecret}, {When: "auth status -t|--show-token", Run: printSecret},
		{When: "auth logout", Does: action.ChangeSecret}, {When: "secret|ssh-key|gpg-key set|delete|remove|add", Does: action.ChangeSecret},
		{When: "release create|upload !--draft|-d", Does: action.Publish}, {When: "release delete*", Does: action.Unpublish},
		{When: "repo create|edit --public", Does: action.Expose}, {When: "repo edit --visibility=public", Does: action.Expose}, {When: "gist create", Run: createGist},
		{When: "repo archive|rename|transfer", Does: action.ChangeCloud}, {When: "repo sync --force", Does: action.ChangeCloud},
		{When: "cache|label|alias|extension delete|remove", Does: egress}, {When: "* delete|item-delete", Does: action.DeleteCloud}, {When: "repo deploy-key add|delete", Does: action.GrantAccess},
		{When: "pr|mr checkout|merge"}, {When: "* clone|download|fork|sync"},
		{When: "pr|mr|issue|repo|run|workflow|release|search|auth|status|browse|label|gist|project|ci|secret|variable|cache|ruleset|org", Does: egress},
	}},
	{Names: "aws awslocal", Options: spec{Values: "--profile --region --endpoint-url --output --query --acl --exclude --include"}, Harmless: "--dry-run|--dryrun|--generate-cli-skeleton", Scope: account, Run: aws},
	{Names: "gcloud az doctl oci hcloud linode-cli scw ibmcloud aliyun openstack eksctl exo vultr-cli civo", Options: spec{Values: "--project --subscription -g --resource-group -n --name --region --zone --format -o --output --query"},
		Harmless: "--dry-run|--dryrun|--what-if", Scope: account, Run: byVerb},
	{Names: "gsutil s3cmd s5cmd mc mcli azcopy b2 rclone", Options: spec{Values: "-o -h --config --exclude --include"}, Harmless: "--dry-run|--dryrun", Run: storage},
	{Names: "bq", Forms: []form{{When: "rm|truncate", Does: action.DeleteCloud}, {When: "query", Run: runQuery}, {When: "load|cp --replace|-f", Does: action.DeleteCloud}}, Does: egress},
	{Names: "terraform tofu terragrunt", Options: spec{Style: options.Words, Values: "-var -var-file -target"}, Scope: workspace, Forms: []form{
		{When: "... plan|validate|fmt|init|show|output|providers|graph"}, {When: "... destroy|destroy-all", Does: action.DeleteCloud}, {When: "... apply -destroy|-replace", Does: action.DeleteCloud},
		{When: "workspace delete", Does: action.DeleteCloud}, {When: "state rm|push|mv|replace-provider", Does: action.ChangeCloud},
		{When: "... apply|apply-all|import|taint|force-unlock", Does: action.ChangeCloud},
	}},
	{Names: "pulumi cdk cdktf sam serverless sls sst amplify copilot azd eb", Harmless: "--preview-only|--dry-run|--no-execute-changeset", Forms: []form{
		{When: "config|plugin"}, {When: "... " + deletes, Does: action.DeleteCloud}, {When: "up|update|deploy|push|publish|provision|bootstrap", Does: action.ChangeCloud},
	}},
	{Names: "vercel vc netlify ntl", Options: spec{Values: "--token -t --scope --dir -d"}, Forms: []form{
		{When: "... " + deletes + "|env:unset", Does: action.DeleteCloud}, {When: "--prod|--production|--target=production !--dry-run", Run: deployUnlessBuilding}, {When: "promote|rollback", Does: action.Deploy},
	}},
	{Names: "fly flyctl heroku railway firebase wrangler render koyeb kamal dokku neonctl neon pscale turso atlas databricks confluent snow", Options: spec{Values: "-a --app --project --command -e --env"},
		Harmless: "--dry-run", Forms: []form{
			{When: "d1 execute --remote", Run: runQuery}, {When: "up|deploy|publish|rollback|redeploy", Does: action.Deploy}, {When: "pages deploy", Does: action.Deploy},
			{When: "secret* set|put|unset|delete", Does: action.ChangeSecret}, {When: "config:set|config:unset|ps:scale|ps:stop|scale|maintenance:on|hosting:disable", Does: action.ChangeCloud},
			{When: "... " + deletes + "|delete-*|reset", Does: action.DeleteCloud},
		}},
	{Names: "gh-pages surge cap", Harmless: "-n|--no-push|--dry-run", Does: action.Deploy},
	{Names: "ansible-playbook", Harmless: "-C|--check|--syntax-check|--list-*", Does: action.ChangeCloud},
	{Names: "ansible", Options: spec{Values: "-m -a -i -u -e -l"}, Harmless: "-C|--check|--list-hosts", Forms: []form{{When: "-m=ping|-m=setup", Does: egress}}, Does: action.ChangeCloud},
	{Names: "vault bao consul etcdctl", Forms: []form{
		{When: "... delete|del|destroy|revoke|disable|seal|rekey", Does: action.ChangeSecret}, {When: "... get|read", Run: printSecret},
	}, Does: egress},
	{Names: "restic borg kopia", Harmless: "-n|--dry-run", Forms: []form{{When: "... forget|prune|delete", Does: action.DeleteVolume}}},
	{Names: "aws-nuke cloud-nuke", Does: action.DeleteCloud},
}
