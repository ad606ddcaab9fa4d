package script

import (
	"slices"
	"strings"

	"heed/domain/options"
)

const (
	cloudLibraries = "boto3 botocore azure googleapiclient kubernetes aws-sdk* @aws-sdk/* @azure/* @google-cloud/* @kubernetes/* firebase_admin firebase-admin*"
	cloudDeleters  = "delete* begin_delete* begindelete* terminate* destroy* purge* batch_delete* batchdelete*"
)

// cloudDeletions finds the deleting calls of a program that uses a cloud provider's library.
func cloudDeletions(tokens []token) (effects []Effect) {
	r := reader{tokens: tokens}
	usesCloud := false
	for at, current := range tokens {
		imported := r.is(at-1, "import") || r.is(at-1, "from") || r.is(at-2, "require") || r.is(at-2, "import") || r.is(at-1, ",")
		usesCloud = usesCloud || imported && (options.Like(cloudLibraries, current.value) || r.is(at, "google") && r.is(at+2, "cloud"))
		called := usesCloud && current.kind == word && r.is(at+1, "(") && (r.is(at-1, ".") || r.is(at-1, "new"))
		if called && options.Like(cloudDeleters, strings.ToLower(current.value)) &&
			!slices.ContainsFunc(effects, func(effect Effect) bool { return effect.Args[0] == current.value }) && len(effects) < maxLoop {
			effects = append(effects, Effect{DeleteCloud, []string{current.value}})
		}
	}
	return effects
}
