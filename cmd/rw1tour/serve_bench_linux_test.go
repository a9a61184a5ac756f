package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/tournaments/report"
)

// teamMaker returns the zip of a team whose bytecode differs from that of every other number.
type teamMaker func(number int) string

var interruptLine = regexp.MustCompile(`(?im)^on hit \w+$`)

// variantOf returns a zip with some variants of a bundled robot, of which five play.
func variantOf(robot string, number, variants int) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name string, data []byte) {
		w, _ := archive.Create(name)
		_, _ = w.Write(data)
	}
	includes, _ := fs.Glob(robots.FS, "teams/*.rwi")
	for _, name := range includes {
		data, _ := fs.ReadFile(robots.FS, name)
		add(path.Base(name), data)
	}
	source, _ := fs.ReadFile(robots.FS, "teams/"+robot+".rw1")
	var list []byte
	for i := range 5 {
		if i < variants {
			add(fmt.Sprint(i, ".rw1"), interruptLine.ReplaceAll(source, fmt.Appendf(nil, "$0\ndef spare[%d]", 1+number*variants+i)))
		}
		list = fmt.Appendf(list, "%d.rw1\n", i%variants)
	}
	add("team.txt", list)
	archive.Close()
	return packed.String()
}

func bundledTeam(number int) string {
	kinds := []string{"ant", "champion", "hare", "hornet", "jackal", "raider", "veteran"}
	return variantOf(kinds[number%len(kinds)], number, 1)
}

// fiveChampions is the most that a class could plausibly ask of the compiler and of memory.
func fiveChampions(number int) string { return variantOf("champion", number, 5) }

func startForBenchmark(b *testing.B) *serverProcess {
	s := launchServer(b, exec.Command("rw1tour", "serve", "--db", contestPath(b), "--listen", "127.0.0.1:0", "--rounds", "100"))
	s.awaitInvitation()
	return s
}

// BenchmarkServeResubmission times a submission among 30 teams, until the standings are complete.
func BenchmarkServeResubmission(b *testing.B) {
	const teams = 30
	for name, makeTeam := range map[string]teamMaker{"bundled": bundledTeam, "champions": fiveChampions} {
		b.Run(name, func(b *testing.B) {
			s := startForBenchmark(b)
			var tokens []string
			for i := range teams {
				tokens = append(tokens, s.join(fmt.Sprint("team ", i)))
				s.submit(tokens[i], makeTeam(i))
			}
			s.awaitComplete(provisionalPath)
			var slowest time.Duration
			for number := teams; b.Loop(); number++ {
				team, start := makeTeam(number), time.Now()
				s.submit(tokens[number%teams], team)
				require.EqualValues(b, teams*(teams-1)*100, s.awaitComplete(provisionalPath).Battles)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}

// BenchmarkServeClass has 300 entrants join and submit, either all at once or one after another
// over 50 seconds. For a whole minute, pages are asked for as if each reloaded one every 3 seconds.
func BenchmarkServeClass(b *testing.B) {
	for _, load := range []struct {
		name     string
		makeTeam teamMaker
		spread   time.Duration
	}{{"bundled/spread", bundledTeam, 50 * time.Second}, {"bundled/at-once", bundledTeam, 0}, {"champions/at-once", fiveChampions, 0}} {
		b.Run(load.name, func(b *testing.B) {
			for b.Loop() {
				c := &class{serverProcess: startForBenchmark(b)}
				var watcher sync.WaitGroup
				teams := make([]string, classSize)
				for i := range teams {
					teams[i] = load.makeTeam(i)
				}
				watcher.Go(func() { c.watch(time.Minute) })
				entering := c.enterAll(teams, load.spread)
				watcher.Wait()
				// On a slow machine, the last team may have come in only just now.
				ranksAll := func() bool { return len(c.table(provisionalPath).Standings) == classSize }
				require.Eventually(b, ranksAll, time.Minute, time.Second)

				slices.Sort(c.latencies)
				b.ReportMetric(entering.Seconds(), "entering-s")
				b.ReportMetric(c.latencies[len(c.latencies)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(c.latencies[len(c.latencies)*99/100].Seconds()*1000, "p99-ms")
				b.ReportMetric(c.peakMemory()/1e6, "peak-MB")
				c.stop()
			}
		})
	}
}

const classSize = 300

type class struct {
	*serverProcess
	tokens [classSize]atomic.Value // of those who have submitted

	mutex     sync.Mutex
	latencies []time.Duration
}

func (c *class) enterAll(teams []string, spread time.Duration) time.Duration {
	start := time.Now()
	var entrants sync.WaitGroup
	for i, team := range teams {
		entrants.Go(func() {
			time.Sleep(spread * time.Duration(i) / classSize)
			joined, joinErr := c.try(c.joinRequest(fmt.Sprint("pupil ", i)))
			submitted, submitErr := c.try(submitRequest(tokenIn(joined.body), team))
			if assert.NoError(c.t, joinErr) && assert.NoError(c.t, submitErr) && assert.Equal(c.t, http.StatusOK, submitted.status, submitted.body) {
				c.tokens[i].Store(tokenIn(joined.body))
			}
		})
	}
	entrants.Wait()
	return time.Since(start)
}

// watch sends each request on time, whether or not the earlier ones are answered, and
// counts its latency from that time.
func (c *class) watch(duration time.Duration) {
	const interval = 3 * time.Second / classSize
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: classSize, DisableCompression: true}}
	defer client.CloseIdleConnections()
	var requests sync.WaitGroup
	start := time.Now()
	for i := range int(duration / interval) {
		due := start.Add(time.Duration(i) * interval)
		time.Sleep(time.Until(due))
		requests.Go(func() {
			c.load(client, i%classSize, i)
			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.latencies = append(c.latencies, time.Since(due))
		})
	}
	requests.Wait()
}

func (c *class) load(client *http.Client, pupil, turn int) {
	pages := []string{"/", "/table/", provisionalPath}
	token, hasSubmitted := c.tokens[pupil].Load().(string)
	if hasSubmitted {
		pages = append(pages, "/entry", "/entry/versions/1", "/table/"+report.TeamPath(fmt.Sprint("pupil ", pupil)), "/table/rw1tour-files/cross-1.html")
	}
	page := pages[turn%len(pages)]
	request, _ := http.NewRequest(http.MethodGet, c.url+page, nil)
	request.Header = http.Header{"Accept-Encoding": {"gzip"}, "Authorization": {"Bearer " + token}}
	response, err := client.Do(request)
	if !assert.NoError(c.t, err) {
		return
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	assert.NoError(c.t, err)
	// The table gets a team's page, and enough teams for a page of its cross table, a moment later.
	if response.StatusCode != http.StatusNotFound || !strings.Contains(page, "rw1tour-files") {
		assert.Equal(c.t, http.StatusOK, response.StatusCode, page)
	}
}

// peakMemory returns the most bytes that the server has had resident.
func (s *serverProcess) peakMemory() (bytes float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	require.NoError(s.t, err)
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &bytes)
	require.NoError(s.t, err)
	return 1024 * bytes
}
