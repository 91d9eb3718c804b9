// Package killing is the Killing Game (杀人游戏) and its descendants, Werewolf and Mafia: one set of [Rules], the
// versions that preset it, and the [View] that screens and bots read. Roles are data, declared in internal/roles.
// No code here asks which version it is playing, and none knows a clock, a language or a bot.
package killing
