package models

import "time"

// The phases of Get, in order.
const (
	// PhaseWait means that another process is fetching the same model. It has no total.
	PhaseWait     = "wait"
	PhaseDownload = "download"
	PhaseVerify   = "verify"
	PhaseConvert  = "convert"
	// PhaseQuantize is also the one phase of Quantize. Its total is an estimate until it ends.
	PhaseQuantize = "quantize"
)

// Progress counts the bytes of one phase. A resumed download starts above zero.
type Progress struct {
	Phase string `json:"phase"`
	Done  int64  `json:"done"`
	Total int64  `json:"total"`
}

// throttled passes on the start and end of each phase, and between them each hundredth and ten reports a second.
func throttled(report func(Progress)) func(Progress) {
	var last Progress
	var at time.Time
	return func(p Progress) {
		if report != nil && p != last && (p.Phase != last.Phase || p.Done == p.Total || p.Done-last.Done > p.Total/100 || time.Since(at) >= 100*time.Millisecond) {
			last, at = p, time.Now()
			report(p)
		}
	}
}
