package screen

// AnyTune starts a name for Sound.Music that stands for one of the levels' tunes, and always the same one.
const AnyTune = "any "
