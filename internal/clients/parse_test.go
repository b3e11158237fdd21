package clients

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const (
	testID     = "AKIAEXAMPLE"
	testSecret = "wJalr/K7MDENG+bPxRfi=="
	testLines  = "aws_access_key_id = " + testID + "\naws_secret_access_key = " + testSecret + "\n"
	testFile   = "[default]\n" + testLines
)

func TestParseCredentials(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(testFile)
	if err != nil {
		t.Fatal(err)
	}
	other := "aws_access_key_id = AKIAOTHER\naws_secret_access_key = other\naws_session_token = other\n"
	cases := map[string]struct{ file, token string }{
		"Plain":            {file: testFile},
		"CRLF":             {file: strings.ReplaceAll(testFile, "\n", "\r\n")},
		"CR":               {file: strings.ReplaceAll(testFile, "\n", "\r")},
		"BOM":              {file: "\ufeff" + testFile},
		"UTF16":            {file: utf16},
		"NoFinalNewline":   {file: strings.TrimSpace(testFile)},
		"NoHeader":         {file: testLines},
		"ConfigFileHeader": {file: "[profile default]\n" + testLines},
		"Comments":         {file: "# ours\n; really\n[default] # main\naws_access_key_id = " + testID + " # new\n#aws_access_key_id = OLD\naws_secret_access_key = " + testSecret + "\t; too\n"},
		"Spaces":           {file: "\n  [ default ]  \n\n\taws_access_key_id=" + testID + "  \n   aws_secret_access_key   =\t" + testSecret + " \n"},
		"Quotes":           {file: "[default]\naws_access_key_id = \"" + testID + "\"\naws_secret_access_key = '" + testSecret + "'\n"},
		"Capitals":         {file: "[Default]\nAWS_ACCESS_KEY_ID = " + testID + "\nAWS_SECRET_ACCESS_KEY = " + testSecret + "\n"},
		"OtherProfiles":    {file: "[before]\n" + other + testFile + "[default.child]\n" + other + "[after]\n" + other},
		"OtherSettings":    {file: testFile + "region = eu-west-1\ns3 =\n  max_queue_size = 1\n"},
		"SessionToken":     {file: testFile + "aws_session_token = a/b+c==\n", token: "a/b+c=="},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			got, err := parseCredentials([]byte(tc.file))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(accessKeys{ID: testID, Secret: testSecret, SessionToken: tc.token}, got); diff != "" {
				t.Errorf("-want, +got:\n%s", diff)
			}
		})
	}
}

func TestParseCredentialsRefuses(t *testing.T) {
	cases := map[string]struct{ reason, file, want string }{
		"Empty":        {"Nothing is not anonymous access.", " \n", "empty"},
		"NoDefault":    {"Another profile may be another account.", "[prod]\n" + testLines, "[default] profile"},
		"NoSecret":     {"The missing setting is named.", "[default]\naws_access_key_id = " + testID, "aws_secret_access_key"},
		"BareSecret":   {"A misplaced secret is not echoed.", testSecret, "aws_access_key_id"},
		"JSON":         {"Nor is one in another format.", `{"SecretAccessKey": "` + testSecret + `"}`, "aws_access_key_id"},
		"Unclosed":     {"The INI library's error quotes the line.", "[" + testSecret + "\n" + testLines, "not in INI format"},
		"Twice":        {"Either key could be the intended one.", testFile + "[default]\naws_access_key_id = AKIAOTHER\n", "twice"},
		"Role":         {"The keys alone are somebody else.", testFile + "role_arn = arn:aws:iam::1:role/r\n", "assumeRoleChain"},
		"NoToken":      {"AWS would only say that the key is invalid.", strings.Replace(testFile, "AKIA", "ASIA", 1), "aws_session_token"},
		"SpaceInValue": {"AWS would only say that the signature is wrong.", strings.Replace(testFile, testSecret, testSecret+" x", 1), "holds a space"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			_, err := parseCredentials([]byte(tc.file))
			if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), testSecret[:8]) {
				t.Errorf("%s\ngot %v, want an error with %q and no secret", tc.reason, err, tc.want)
			}
		})
	}
}
