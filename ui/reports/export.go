package reports

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"heed/store/disk"
	"heed/ui/kit"
)

// exportButton writes the records that pass the filter into a folder of the person's choice.
func (r *reports) exportButton(extension string) *kit.Button {
	env := r.env
	return kit.NewButton(strings.ToUpper(extension[1:]), func() {
		view, filter := r.summed.view, r.summed.filter
		write := view.WriteJSON
		if extension == ".csv" {
			write = view.WriteCSV
		}
		env.PickFolder(func(folder string) {
			var path string
			env.Do(func() error {
				file, err := createNew(filepath.Join(folder, "heed-reports-"+time.Now().Format(time.DateOnly)), extension)
				if err != nil {
					return err
				}
				path = file.Name()
				if err = errors.Join(write(file, view.Table.Places(filter)), file.Close()); err != nil {
					_ = os.Remove(path) // half an export would pass for a whole one
				}
				return err
			}, func() { env.Toast(env.T("reports.exported", "path", env.Short(path))) })
		})
	}).Icon(kit.IconDownload)
}

// createNew numbers the name until it is free.
func createNew(stem, extension string) (*os.File, error) {
	for name, n := stem, 2; ; name, n = fmt.Sprint(stem, "-", n), n+1 {
		if file, err := os.OpenFile(name+extension, os.O_WRONLY|os.O_CREATE|os.O_EXCL, disk.PrivateFile); !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}
