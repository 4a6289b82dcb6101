package attempts

import (
	"math/rand/v2"

	"marchingorder/internal/world"
)

// rolled gives a setup its share of chance.
func rolled(level *world.Level, setup world.Setup) world.Setup {
	const deterministicBlobs = 0x55 // Steam 19.3
	setup.Seed, setup.BlobModifier = rand.Uint32N(1<<31), uint8(rand.UintN(256))
	if level.Options.Blobs == world.BlobsDeterministic {
		setup.BlobModifier = deterministicBlobs
	}
	return setup
}

// FirstSetup gives a setup for a stop, with no attempt before it.
func FirstSetup(stop world.Stop) world.Setup {
	return rolled(stop.Level, world.Setup{Carry: stop.Carry})
}

// firstSetup gives the setup of a first attempt at a stop.
func (k *Keeper) firstSetup(stop world.Stop) world.Setup {
	setup := world.Setup{Carry: stop.Carry}
	if k.present != nil {
		setup.RandomForce = k.present.Status().RandomForce // Lynx 14.3
	}
	return rolled(stop.Level, setup)
}

// NextSetup gives the setup of a plain restart. It keeps the stepping (MS 17.1), and
// under the classic rules the random force floors' direction as play left it.
func (k *Keeper) NextSetup() world.Setup {
	setup := k.present.Setup()
	if k.present.Steps() > 0 && k.present.Rules().Traits().RandomForceLags {
		setup.RandomForce = k.present.Status().RandomForce
	}
	return rolled(k.present.Level(), setup)
}
