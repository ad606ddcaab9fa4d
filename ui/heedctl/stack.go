package main

// growStack makes room at once for all that a call needs. Left alone the stack
// doubles several times, and each time every frame on it is looked up and copied.
//
//go:noinline
func growStack(never bool) byte {
	if never {
		var room [24 << 10]byte
		return firstOf(room[:])
	}
	return 0
}

//go:noinline
func firstOf(room []byte) byte { return room[0] }
