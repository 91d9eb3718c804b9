package main

import (
	"context"
	"flag"
	"os"
	"testing"

	"nightfall/lobby"
)

var (
	measureFor   = flag.Duration("measure-balance", 0, "bring balance.jsonl up to date, for at most this long")
	checkBalance = flag.Bool("check-balance", false, "fail if balance.jsonl is out of date")
)

// A server believes the file, so .ci/run checks it.
func TestBalanceIsMeasuredAhead(t *testing.T) {
	if *measureFor == 0 && !*checkBalance {
		t.Skip("give -check-balance, or -measure-balance=20m after a change of rules or bots")
	}
	ctx, cancel := context.WithTimeout(t.Context(), *measureFor)
	defer cancel()
	measured, outdated, err := lobby.MeasureBalance(ctx, games(), measuredBalance)
	must(t, err)
	if *measureFor > 0 {
		must(t, os.WriteFile("balance.jsonl", measured, 0o644))
	}
	if ctx.Err() != nil && len(outdated) > 0 {
		t.Errorf("balance.jsonl is not whole. Run this test with -measure-balance=20m. These were out of date: %q", outdated)
	}
}
