package containers

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// kubeContext names the cluster and namespace that a command really goes to.
func kubeContext(c *program.Call) string {
	context := c.Value("--context --kube-context -s --server")
	if context == "" && c.Remote == nil && !slices.ContainsFunc(c.Steps, switchesContext) {
		file := cmp.Or(c.Value("--kubeconfig"), c.Getenv("KUBECONFIG"), c.Getenv("HOME")+"/.kube/config")
		text, _ := c.Content(filepath.SplitList(file)[0]) // without one the cluster goes unnamed
		if _, rest, found := strings.Cut("\n"+text, "\ncurrent-context:"); found {
			context, _, _ = strings.Cut(rest, "\n")
			context = strings.Trim(context, " \"'\r")
		}
	}
	if namespace := c.Value("-n --namespace"); namespace != "" {
		return cmp.Or(context, "?") + "/" + namespace
	}
	return context
}

func switchesContext(step state.Step) bool {
	return options.Like("*use-context* *kubectx* *update-kubeconfig* *get-credentials*", step.Source)
}

// changeCluster lets a cluster on this machine be changed, as any other local service of the project may be.
func changeCluster(c *program.Call) {
	context, _, _ := strings.Cut(kubeContext(c), "/")
	if options.Like("kind-* k3d-* minikube docker-desktop rancher-desktop orbstack colima", context) {
		c.Do(action.Egress, context)
		return
	}
	c.Effect(form{Does: action.ChangeCluster}, nil)
}

func kubeExec(c *program.Call) {
	c.Do(action.Egress, kubeContext(c))
	runInside(c, &program.Remote{Name: c.Operand(0), Container: true}, c.From(1))
}

func printSecret(c *program.Call) {
	c.Do(action.Egress, kubeContext(c))
	c.Out = program.Text(program.Secret)
}
