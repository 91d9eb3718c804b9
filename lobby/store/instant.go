package store

import (
	"database/sql/driver"
	"fmt"
	"math"
	"time"
)

// instant is a time as it is stored: nanoseconds since 1970, or NULL for the zero time.
type instant time.Time

// lastInstant is in the year 2262. A longer ban ends then, rather than wrapping round into the past.
var lastInstant = time.Unix(0, math.MaxInt64)

func (i instant) Value() (driver.Value, error) {
	switch t := time.Time(i); {
	case t.IsZero():
		return nil, nil
	case t.After(lastInstant):
		return lastInstant.UnixNano(), nil
	default:
		return t.UnixNano(), nil
	}
}

func (i *instant) Scan(column any) error {
	switch nanoseconds := column.(type) {
	case nil:
		*i = instant{}
	case int64:
		*i = instant(time.Unix(0, nanoseconds).UTC())
	default:
		return fmt.Errorf("store: a time is stored as %T", column)
	}
	return nil
}
