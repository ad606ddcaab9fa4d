// Package containers knows Docker, Podman and Compose, and the programs that run clusters.
package containers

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
	runValues = "-v --volume --mount -p --publish -e --env --env-file -w --workdir -u --user --name --network --net --entrypoint --platform -l --label " +
		"-m --memory --cpus --gpus -h --hostname --add-host --restart --pull --cap-add --cap-drop --device --security-opt --shm-size --ulimit --tmpfs " +
		"--pid --ipc --link --dns --expose --log-driver --log-opt --health-cmd --health-interval --volumes-from --index --userns --group-add"
	kubeValues = "-n --namespace --context --kube-context --kubeconfig --cluster --user -f --filename --values -k -l --selector -o --output -c --container " +
		"--set --version --timeout --field-selector -s --server --as -p --patch --type --image"
	kubeDryRun = "--dry-run !--dry-run=none"
)

// Programs is the table.
var Programs = []program.Program{
	{Names: "docker podman nerdctl finch", Options: spec{Values: "-H --host -c --context --config -l --log-level", Stop: true}, Run: engineCommand},
	{Names: "docker-compose podman-compose", Run: compose},
	{Names: "kubectl oc k", Options: spec{Values: kubeValues}, Harmless: kubeDryRun, Scope: kubeContext, Forms: []form{
		{When: "get secret*", Run: printSecret}, {When: "config view --raw", Run: printSecret}, {When: "$", Does: action.Egress},
		{When: "get|describe|logs|top|explain|api-*|version|cluster-info|diff|events|wait|auth|kustomize|completion|port-forward|proxy|status|whoami", Does: action.Egress},
		{When: "rollout status|history", Does: action.Egress}, {When: "config view|get-*|current-context|use-context", Does: action.Egress}, {When: "config", Does: action.Preference},
		{When: "exec|rsh", Run: kubeExec}, {When: "cp"},
		{When: "delete|drain", Does: action.DeleteCluster}, {When: "apply --prune", Does: action.DeleteCluster}, {When: "replace --force", Does: action.DeleteCluster},
		{When: "create *rolebinding", Does: action.GrantAccess},
	}, Run: changeCluster},
	{Names: "helm helmfile", Options: spec{Values: kubeValues}, Harmless: kubeDryRun, Scope: kubeContext, Forms: []form{
		{When: "uninstall|delete|del|un|destroy", Does: action.DeleteCluster}, {When: "install|upgrade|rollback|apply|sync", Run: changeCluster}, {When: "push", Does: action.Publish},
	}},
	{Names: "argocd flux velero istioctl skaffold nomad kubeadm kops talosctl", Options: spec{Values: kubeValues}, Harmless: kubeDryRun, Scope: kubeContext, Forms: []form{
		{When: "... delete|uninstall|reset|purge|stop|rm", Does: action.DeleteCluster}, {When: "... sync|install|apply|deploy|rollback|upgrade|bootstrap|suspend", Run: changeCluster},
	}},
	{Names: "kind minikube k3d colima limactl multipass", Forms: []form{{When: "... delete|purge|prune", Does: action.DeleteCluster}}},
	{Names: "vagrant virsh vboxmanage lxc incus qm", Forms: []form{{When: "... destroy|undefine|delete|unregistervm|vol-delete", Does: action.DeleteVolume}}},
}

// engineCommands is Docker's own table. "container rm" and "image rm" are read through their short forms.
var engineCommands = []program.Program{
	{Names: "ps images logs inspect version info stats top port history diff events search pull login logout tag wait start pause unpause rename context manifest", Does: action.Egress},
	{Names: "run create", Options: spec{Values: runValues, Stop: true}, Run: runContainer},
	{Names: "exec", Options: spec{Values: runValues, Stop: true}, Run: execInContainer},
	{Names: "compose", Run: compose},
	{Names: "rm", Forms: []form{{When: "-a|--all", Does: action.DeleteContainer}, {When: "-v|--volumes", Does: action.DeleteVolume}}, Run: removeNamed},
	{Names: "rmi", Forms: []form{{When: "-a|--all", Does: action.DeleteContainer}}, Run: removeNamed},
	{Names: "stop kill restart", Options: spec{Values: "-t -s --time --signal"}, Forms: []form{{When: "-a|--all", Does: action.ChangeService}}, Run: stopNamed},
	{Names: "volume", Forms: []form{{When: "rm|remove|prune", Does: action.DeleteVolume}}, Does: action.Egress},
	{Names: "system", Forms: []form{{When: "prune --volumes", Does: action.DeleteVolume}, {When: "reset", Does: action.DeleteVolume}, {When: "prune", Does: action.DeleteContainer}}, Does: action.Egress},
	{Names: "container pod", Options: spec{Stop: true}, Forms: []form{{When: "prune", Does: action.DeleteContainer}, {When: "ls|list", Does: action.Egress}}, Run: engineCommand},
	{Names: "image", Forms: []form{{When: "prune -a|--all", Does: action.DeleteContainer}, {When: "rm|remove", Run: removeNamed}, {When: "push", Does: action.Publish}}, Does: action.Egress},
	{Names: "network builder", Does: action.Egress},
	{Names: "push", Run: pushImage},
	{Names: "build buildx", Forms: []form{{When: "--push", Does: action.Publish}}},
	{Names: "save export", Options: spec{Values: "-o --output"}, Outputs: "-o --output", Does: action.Egress},
	{Names: "cp", Run: copyAcross},
	{Names: "stack service swarm node secret machine", Forms: []form{
		{When: "rm|remove|down|leave|reset", Does: action.DeleteCluster}, {When: "deploy|update|scale|create", Does: action.ChangeCluster},
	}, Does: action.Egress},
}

var composeCommands = []program.Program{
	{Names: "down rm", Harmless: "--dry-run", Forms: []form{{When: "-v|--volumes", Does: action.DeleteVolume}}, Does: action.Egress},
	{Names: "up", Harmless: "--dry-run", Forms: []form{{When: "-V|--renew-anon-volumes", Does: action.DeleteVolume}}},
	{Names: "exec run", Options: spec{Values: runValues, Stop: true}, Run: execInContainer},
	{Names: "push publish", Does: action.Publish},
	{Names: "ps logs config ls top images version pull stop kill port", Does: action.Egress},
}
