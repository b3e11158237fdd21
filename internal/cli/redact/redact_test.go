package redact

import (
	"encoding/base64"
	"testing"
)

func TestEntry(t *testing.T) {
	cases := []struct {
		key, value string
		want       bool
	}{
		{"database.password", "x", true},
		{"aws.secret.access.key", "x", true},
		{"snowflake.private.key", "x", true},
		{"DB_PASS", "x", true},
		{"apiKey", "x", true},
		{"basic.auth.user.info", "app:x", true},
		{"sasl.jaas.config", `PlainLoginModule required username="app" password="x";`, true},
		{"connection.url", "postgres://app:x@db/orders", true},
		{"connection.url", "jdbc:mysql://db/orders?user=app&password=x", true},
		{"key", "-----BEGIN RSA PRIVATE KEY-----", true},
		{"settings", `{"client_secret": "x"}`, true},
		{"userData", base64.StdEncoding.EncodeToString([]byte("#!/bin/sh\nexport DB_PASSWORD=x\n")), true},

		{"database.password", "${secretsmanager:orders:password}", false},
		{"database.password", "", false},
		{"sasl.jaas.config", "software.amazon.msk.auth.iam.IAMLoginModule required;", false},
		{"sasl.jaas.config", `PlainLoginModule required password="${ssm:orders}";`, false},
		{"secret", "arn:aws:secretsmanager:us-east-1:123456789012:secret:orders", false},
		{"key.converter", "org.apache.kafka.connect.storage.StringConverter", false},
		{"token.endpoint.url", "https://login.example/token", false},
		{"bootstrap.servers", "b-1.example:9092,b-2.example:9092", false},
		{"bypass", "cache", false},
		{"properties", "config.providers=secretsmanager\nssl.key.password=${secretsmanager:a:b}\n", false},
	}
	for _, tc := range cases {
		if got := Entry(tc.key, tc.value); got != tc.want {
			t.Errorf("Entry(%q, %q) = %t, want %t", tc.key, tc.value, got, tc.want)
		}
	}
}
