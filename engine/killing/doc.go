// Package killing is the Killing Game (杀人游戏): one set of [Rules], nine presets of it, and the [View]
// that screens and bots read. No code here asks which preset it is playing, and none knows a clock,
// a language or a bot.
package killing
