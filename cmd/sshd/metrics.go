package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// serveMetrics serves /metrics, /healthz and two profiles until the returned function is called.
func (s *server) serveMetrics(listener net.Listener) (stop func() error) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(prometheus.CollectorFunc(s.collect),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	// A dump of goroutines is left out, because it shows the arguments of a game's calls.
	routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	routes.Handle("GET /debug/pprof/heap", pprof.Handler("heap"))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if s.hub.Census().StorageFailing {
			http.Error(w, "storage is failing: games are paused", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	web := &http.Server{Handler: routes, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("metrics have stopped", "err", err)
		}
	}()
	s.log.Info("serving metrics", "address", listener.Addr().String())
	return web.Close
}

// collect reads the figures at each scrape, so they cost nothing in between. No label holds a client's text.
func (s *server) collect(metrics chan<- prometheus.Metric) {
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	send := func(kind prometheus.ValueType, name, help string, value float64, labels prometheus.Labels) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc("nightfall_"+name, help, nil, labels), kind, value)
	}
	census, connections := s.hub.Census(), s.sessions.Counters()
	failing := 0.0
	if census.StorageFailing {
		failing = 1
	}
	send(gauge, "build_info", "The running release.", 1, prometheus.Labels{"version": release()})
	send(gauge, "sessions", "Players connected.", float64(census.Sessions), nil)
	send(gauge, "web_sessions", "Those of the players who are in a browser.", float64(connections.Browsers), nil)
	send(gauge, "rooms", "Rooms open.", float64(census.Rooms), nil)
	send(gauge, "games", "Games running.", float64(census.Games), nil)
	send(gauge, "connections", "Connections open.", float64(connections.Connections), nil)
	send(gauge, "connections_arriving", "Connections that hold no session.", float64(connections.Arriving), nil)
	send(gauge, "storage_failing", "1 while writes to the database fail.", failing, nil)
	send(counter, "games_finished_total", "Games that have ended.", float64(census.Finished), nil)
	send(counter, "chat_lines_total", "Lines of chat.", float64(census.ChatLines), nil)
	send(counter, "commits_total", "Transactions committed.", float64(s.store.Commits()), nil)
	send(counter, "connections_total", "Connections accepted, refused ones included.", float64(connections.Accepted), nil)
	send(counter, "sessions_refused_total", "Sessions that the lobby refused.", float64(census.Refused), nil)
	for cause, count := range connections.Refused {
		send(counter, "connections_refused_total", "Connections refused or cut.", float64(count), prometheus.Labels{"cause": string(cause)})
	}
}
