package locale

import "testing"

func TestLanguageAndEncoding(t *testing.T) {
	for _, c := range []struct {
		env             Env
		language, other string
		utf8            bool
	}{
		{nil, "en", "", false},
		{Env{"LANG=C"}, "en", "", false},
		{Env{"LANG=zh_CN.UTF-8"}, "zh", "", true},
		{Env{"LANG=zh_CN.utf8", "LC_ALL=en_GB.UTF-8"}, "en", "", true},
		{Env{"LANG=zh_CN.GBK"}, "en", "GBK", false},
		{Env{"LANG=zh_CN.GBK", "LC_CTYPE=UTF-8"}, "zh", "", true},
		{Env{"LANG=de_DE.ISO-8859-15@euro"}, "en", "ISO-8859-15", false},
	} {
		if language := c.env.Language().Tag(); language != c.language || c.env.OtherEncoding() != c.other || c.env.UTF8() != c.utf8 {
			t.Errorf("%v: got %s, %q, %v", c.env, language, c.env.OtherEncoding(), c.env.UTF8())
		}
	}
}
