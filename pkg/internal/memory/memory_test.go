package memory_test

import (
	"errors"
	"runtime"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/memory"
)

func TestAccountsShareTheBudgetAndKeepToTheirOwnLimits(t *testing.T) {
	budget := memory.NewBudget(100)
	first, second := memory.NewAccount(70, budget), memory.NewAccount(70, budget)
	for i, c := range []struct {
		account *memory.Account
		total   int64
		want    error
	}{
		{first, 71, memory.ErrFull}, {first, 70, nil}, {second, 31, memory.ErrFull},
		{second, 30, nil}, {first, 40, nil}, {second, 60, nil},
	} {
		if err := c.account.Hold(c.total); !errors.Is(err, c.want) {
			t.Fatalf("step %d gives %v, want %v", i, err, c.want)
		}
	}
	if first.Most() != 40 || first.HasRoom(1, 1) || budget.Reserve(1) == nil {
		t.Errorf("the budget is used up, yet the first account may hold %d", first.Most())
	}
	runtime.KeepAlive(second)
}

func TestAskingForRoomTakesNone(t *testing.T) {
	budget := memory.NewBudget(100)
	account := memory.NewAccount(100, budget)
	if !account.HasRoom(10, 10) || account.HasRoom(11, 10) {
		t.Error("the room is not for exactly ten items")
	}
	if account.Held() != 0 || budget.Reserve(100) != nil {
		t.Errorf("the account holds %d bytes", account.Held())
	}
}

func TestAnUnreachableAccountGivesItsBytesBack(t *testing.T) {
	budget := memory.NewBudget(100)
	for round := range 3 {
		if err := memory.NewAccount(100, budget).Hold(100); err != nil {
			t.Fatalf("round %d: %v", round, err)
		}
	}
	if budget.Reserve(100) != nil || budget.Reserve(1) == nil {
		t.Error("the bytes did not come back exactly once")
	}
}
