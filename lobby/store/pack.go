package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"sync"
)

// zippers are shared, because each holds most of a megabyte.
var zippers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// pack returns a value as gzipped JSON.
func pack(v any) ([]byte, error) {
	var body bytes.Buffer
	zipper := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zipper)
	zipper.Reset(&body)
	err := errors.Join(json.NewEncoder(zipper).Encode(v), zipper.Close())
	return body.Bytes(), err
}

func unpack(body []byte, v any) error {
	unzipper, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return err
	}
	text, err := io.ReadAll(unzipper) // to the end, where the checksum is
	if err != nil {
		return err
	}
	return json.Unmarshal(text, v)
}
