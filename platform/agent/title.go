package agent

// Title is the name that people know an agent by. One that Heed does not know, as a record may hold, stays as it is.
func Title(name string) string {
	if adapter, err := Named(name); err == nil {
		return adapter.Traits().Title
	}
	return name
}
