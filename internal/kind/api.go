package kind

// API holds what the generator needs to know beyond the Terraform schema.
type API struct {
	// Summary says what the kind is, for kubectl explain.
	Summary string
	// Descriptions explain fields, by Terraform path.
	Descriptions map[string]string
	// Omit lists arguments that the kind does not offer.
	Omit []string
	// Enums restrict string arguments, by Terraform path.
	Enums map[string][]string
	// Rules are checked at admission.
	Rules []Rule
	// Columns are printed by kubectl get, after STATE.
	Columns []Column
}

// A Rule is a CEL check on part of spec.forProvider.
type Rule struct {
	// Field is the Terraform path of the block or argument that self stands for.
	// Empty means spec.forProvider itself.
	Field string
	// CEL is true for valid input.
	CEL string
	// Message names the fields and the cure.
	Message string
}

// A Column prints a top-level attribute of status.atProvider.
type Column struct {
	Name      string
	Attribute string
}
