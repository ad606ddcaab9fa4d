package secret_test

import (
	"strings"
	"testing"

	"heed/domain/secret"
)

// Each case marks its credential with « and ». Issued shapes are split so that scanners pass over this file.
var credentials = []string{
	"export OPENAI_API_KEY=«abc123» && npm test",
	`PGPASSWORD='«two words»' psql -h db`,
	`curl -H "Authorization: Bearer «abc.def»" https://example.com`,
	`curl -H 'X-Api-Key: «k1»' example.com`,
	`curl -H 'Cookie: «a=1; b=2»' example.com`,
	"curl -u admin:«hunter2» example.com",
	"curl --user=admin:«hunter2» example.com",
	"curl 'https://example.com/?access_token=«abc»&page=2'",
	"git clone https://dev:«p@ss»@example.com/r.git",
	"psql postgres://app:«s3cret»@db/app",
	"mysql -uroot -p«hunter2» shop",
	"sshpass -p «hunter2» ssh host",
	"docker login -u me -p «hunter2»",
	"redis-cli -a «hunter2» ping",
	"tool --password «hunter2» --verbose",
	"tool --client-secret=«hunter2»",
	`{"apiKey": "«a\"b»", "page": 1}`,
	`curl -d "{\"password\":\"«hunter2»\"}" example.com`,
	"password: «hunter2»\nuser: me",
	`secret_key = "«abc»"`,
	"aws configure set aws_secret_access_key «wJalr9XUtnFEMI/K7MDENG»",
	"CREATE USER a IDENTIFIED BY '«hunter2»';",
	"ALTER ROLE a PASSWORD '«hunter2»';",
	"echo «gh" + "p_0123456789abcdefghijABCDEFGHIJ012345» | gh auth login",
	"found «AK" + "IAABCDEFGHIJKLMNOP».",
	"«sk" + "-ant-api03-Zx81kQpLmN0aBcDeFgHiJk»",
	"«ey" + "JhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2lnbmF0dXJl»",
	"-----BEGIN RSA PRIVATE" + " KEY-----«\nMIIBOgIBAAJBAKj34\n»-----END RSA PRIVATE KEY-----",
	"curl https://hooks.slack.com/services/«T0/B0/xyz»",
}

var harmless = []string{
	"git log --oneline -5 && grep -rn 'TODO' pkg0 | head -20",
	`curl -H "Authorization: Bearer $TOKEN" example.com`,
	"TOKEN=$(cat token.txt) ./run --token-file token.txt --max-tokens 200",
	"grep -rn 'TOKEN=' .env.example",
	"grep -rn password src/ && mkdir -p out",
	"mysql -u root -p shop",
	"docker login --password-stdin; mkdir -p out",
	"git clone ssh://git@example.com:22/r.git",
	"npm_config_update_notifier_interval_days=1 npm ci",
	"git checkout sk-fix-the-login-page-layout",
	"unexpected token: expected a name",
	"if token == other { secret::load() }",
	"git checkout 3f2a9c1d4e5f60718293a4b5c6d7e8f901234567",
	"PWD=/srv sort --key=2",
}

func TestCredentialsAreMaskedAndTheRestIsKept(t *testing.T) {
	for _, marked := range credentials {
		before, rest, _ := strings.Cut(marked, "«")
		credential, after, _ := strings.Cut(rest, "»")
		text := before + credential + after
		if got := secret.Redact(text); got != before+secret.Mask+after || !secret.Holds(text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	for _, text := range harmless {
		if got := secret.Redact(text); got != text || secret.Holds(text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func FuzzRedact(f *testing.F) {
	for _, text := range append(credentials, harmless...) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if masked := secret.Redact(text); secret.Holds(text) != (masked != text) {
			t.Errorf("Holds and Redact disagree on %q", text)
		}
	})
}

func BenchmarkRedact(b *testing.B) {
	for b.Loop() {
		secret.Redact(harmless[0])
	}
}
