package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
)

// pack returns a value as gzipped JSON.
func pack(v any) ([]byte, error) {
	var body bytes.Buffer
	zipper := gzip.NewWriter(&body)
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
