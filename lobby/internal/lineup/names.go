package lineup

import (
	"math/rand/v2"
	"strings"
)

// plants are as many as a table has seats, and as many again in case people have taken them. None is a slip of the
// finger away from a common word, or a typed line would be heard to name a bot by mistake.
const plants = "aspen cedar cocoa guava hazel iris kiwi lilac mango maple pecan rowan sumac taro tulip yucca " +
	"thyme agave anise peony lupin cumin okra tansy senna yuzu acai kapok kudzu balsa ebony sisal"

// BotNames lists the names that bots take, in the order of a shuffle if there is one.
func BotNames(shuffle *rand.Rand) []string {
	names := strings.Fields(plants)
	if shuffle != nil {
		shuffle.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
	}
	return names
}
