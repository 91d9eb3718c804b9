// Package hugepages moves a process's memory to huge pages. Thousands of sessions each touch a little of it at a
// time, and with small pages the processor spends much of its time translating their addresses.
package hugepages
