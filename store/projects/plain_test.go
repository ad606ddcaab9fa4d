package projects

import (
	"reflect"
	"testing"
)

func FuzzPlainProjectAgreesWithParse(f *testing.F) {
	const usual = `{"version": 1, "root": "/p", "writableDirs": ["/a", "~/文档"]}`
	if _, isPlain := plainProject([]byte(usual)); !isPlain {
		f.Fatal("the usual file misses the short way")
	}
	f.Add(usual)
	f.Add(`{"version": 1, "root": "C:\\p", "writableDirs": [1], "root": "/q"}`)
	f.Fuzz(func(t *testing.T, text string) {
		if project, isPlain := plainProject([]byte(text)); isPlain {
			if file, err := parse("project.json", []byte(text)); err != nil || !reflect.DeepEqual(project, file.project) {
				t.Errorf("%+v, but parse gives %+v, %v", project, file.project, err)
			}
		}
	})
}
