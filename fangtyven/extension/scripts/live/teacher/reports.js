// The class as files: see live/reports.py.
import { button } from "../../dom.js";
import { saveAs } from "../../downloads.js";
import { lang, say } from "../facts.js";

/** @typedef {import("./teacher.js").Teacher} Teacher */

/** @type {(teacher: Teacher, report: string, lesson?: string) => Promise<Blob>} Rejects with a sentence. */
export async function fetchReport({ key }, report, lesson = "") {
  const offline = () => Promise.reject(new Error(say("wall.offline")));
  const reply = await fetch(`class/${report}?lang=${lang}`, { method: "POST", body: new URLSearchParams({ key, lesson }) }).catch(offline);
  const file = await reply.blob().catch(offline);
  if (!reply.ok) throw new Error(await file.text());
  return file;
}

/**
 * @param {Teacher} teacher
 * @param {string} text
 * @param {string} report
 * @param {() => string} [lesson]
 */
export function downloadButton(teacher, text, report, lesson) {
  const made = button(text, async () => {
    const [stem, ending] = report.split(".");
    const name = [say(`wall.file_${stem.replace("-", "_")}`), teacher.line.news.get("roll")?.class, new Date().toLocaleDateString("sv")];
    made.disabled = true;
    await fetchReport(teacher, report, lesson?.()).then(
      (file) => saveAs(`${name.filter(Boolean).join(" ").replace(/[^\p{L}\p{N}]+/gu, "-")}.${ending}`, file),
      (error) => teacher.complain(error.message),
    );
    made.disabled = false;
  });
  return made;
}
