// Runs inside the LMS, in the package's one page. It frames the game, and passes on what that tells it.

/** Characters of `cmi.suspend_data`. */
const MOST_KEPT = 4096;

const frame = document.querySelector("iframe");
const address = frame.dataset.address;

/** SCORM's own search: up through the frames, and then through those of the window that opened this one. */
function findApi(start) {
  try {
    for (let view = start; view; view = view === view.parent ? null : view.parent) if (view.API) return view.API;
  } catch {
    // A frame of another origin ends the search.
  }
  return undefined;
}

const found = findApi(window) ?? findApi(window.top.opener);
const lms = found && `${found.LMSInitialize("")}` === "true" ? found : undefined;
document.getElementById("noLms").hidden = lms !== undefined;
frame.src = `${address}#resume=${encodeURIComponent(lms?.LMSGetValue("cmi.suspend_data") ?? "")}`;

function store(values) {
  for (const [name, value] of Object.entries(values)) lms.LMSSetValue(name, `${value}`);
  lms.LMSCommit("");
}

if (lms) {
  let isComplete = ["completed", "passed"].includes(lms.LMSGetValue("cmi.core.lesson_status"));
  // Work that is done stays done, with its best score, even if she starts again.
  let best = Number(lms.LMSGetValue("cmi.core.score.raw")) || 0;
  let kept = "";
  store({ "cmi.core.exit": "suspend", ...(isComplete ? {} : { "cmi.core.lesson_status": "incomplete" }) });

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== new URL(address).origin) return;
    if (data.type === "hangword:resume" && data.data !== kept) {
      kept = data.data;
      const fits = kept.length <= MOST_KEPT;
      if (fits) store({ "cmi.suspend_data": kept });
      document.getElementById("lmsFull").hidden = fits;
    }
    if (data.type !== "hangword:progress") return;
    isComplete ||= data.done >= data.total;
    best = Math.max(best, data.score);
    store({
      "cmi.core.score.min": 0,
      "cmi.core.score.max": 100,
      "cmi.core.score.raw": best,
      "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
    });
  });
  addEventListener("pagehide", () => lms.LMSFinish(""), { once: true });
}
