package entries

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rw1g/rw1/cmd/internal/cli"
	"github.com/rw1g/rw1/tournaments/admit"
)

// maxCount and maxBytes keep what is worked out from a quota within an int.
const (
	maxCount = 10_000_000
	maxBytes = math.MaxInt32
)

// AddRules adds --dialect and the quotas.
func AddRules(flags *pflag.FlagSet, reader *admit.Reader) {
	flags.Func("dialect", "admit only robots of RW1 `VERSION` 1.99, or with 2.0 all (default 2.0)", func(version string) error {
		if version != "1.99" && version != "2.0" {
			return errors.New("want 1.99 or 2.0")
		}
		reader.Only199 = version == "1.99"
		return nil
	})
	cli.CompleteWords(flags, "dialect", "1.99", "2.0")

	quotas := &reader.Quotas
	quotas.Setting = func(quota string) string { return "--max-" + quota }
	usage := func(refused string, standard string) string {
		return fmt.Sprintf("refuse a team %s (default: %s for an entrant, and no quota for an entry)", refused, standard)
	}
	flags.Func("max-bytes", usage("whose files unpack to over `SIZE`, such as 500K or 20M", strconv.Itoa(admit.DefaultBytes>>20)+"M"),
		SetBytes(&quotas.Bytes))
	flags.Func("max-files", usage("that has over `N` files", strconv.Itoa(admit.DefaultFiles)),
		cli.SetCount(&quotas.Files, maxCount))
	flags.Func("max-commands", usage("whose different robots have over `N` commands in all", strconv.Itoa(admit.DefaultCommands)),
		cli.SetCount(&quotas.Commands, maxCount))
	flags.Func("max-cells", usage("whose different robots have over `N` variable and array cells in all", strconv.Itoa(admit.DefaultCells)),
		cli.SetCount(&quotas.Cells, maxCount))
}

var byteUnits = map[string]int{
	"": 1, "B": 1, "K": 1 << 10, "KB": 1 << 10, "KIB": 1 << 10, "M": 1 << 20, "MB": 1 << 20, "MIB": 1 << 20,
	"G": 1 << 30, "GB": 1 << 30, "GIB": 1 << 30,
}

// SetBytes returns the setter of an option that gives a size.
func SetBytes(bytes *int) func(string) error {
	return func(text string) error {
		suffix := strings.TrimLeft(text, "0123456789")
		unit, known := byteUnits[strings.ToUpper(strings.TrimSpace(suffix))]
		count, err := strconv.Atoi(strings.TrimSuffix(text, suffix))
		if err != nil || !known || count < 1 || count > maxBytes/unit {
			return errors.New("want a number of bytes below 2G, such as 500000, 500K or 20M")
		}
		*bytes = count * unit
		return nil
	}
}
