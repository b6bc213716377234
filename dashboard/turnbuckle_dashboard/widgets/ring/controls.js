// Shows the parts that Python drew, and sends back the form's fields.

// The second click of a double click may land on the next step's button.
const DOUBLE_CLICK_MS = 400;
let lastSent = -Infinity;

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".tb-console");
  for (const [name, html] of Object.entries(data)) {
    const part = root.querySelector(`.tb-${name}`);
    // A refused answer leaves the form as it was, picks and all.
    if (part.drawn === html) continue;
    const hadFocus = part.contains(document.activeElement);
    part.innerHTML = part.drawn = html;
    const next = ['input:not([type="hidden"])', '.tb-primary, [aria-pressed="true"]', "button"];
    if (hadFocus) next.map((each) => part.querySelector(each)).find(Boolean)?.focus({ preventScroll: true });
  }
  const form = root.querySelector("form");

  for (const tab of root.querySelectorAll(".tb-drawers button")) {
    tab.onclick = () => setTriggerValue("sent", { drawer: tab.value });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (performance.now() - lastSent < DOUBLE_CLICK_MS) return;
    lastSent = performance.now();
    setTriggerValue("sent", Object.fromEntries(new FormData(form, event.submitter)));
  };

  // Hundreds of options are slow to lay out, and most rounds need none of them.
  for (const list of form.querySelectorAll("select")) {
    list.onfocus = list.onpointerdown = () => list.append(list.nextElementSibling.content);
  }

  // An entrant's buttons and list are one pick.
  form.onchange = ({ target }) => {
    for (const other of target.closest("fieldset")?.querySelectorAll('[type="radio"], select') ?? []) {
      if (other === target || target.type === "text") continue;
      if (other.type === "radio") other.checked = false;
      else other.value = "";
    }
  };

  const shortcut = (event) => {
    const typing = event.target.matches('input:not([type="radio"]), textarea, select');
    const button = !typing && form.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
    if (button && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat)) button.click();
    // Enter in a die box must not pick the first of several answers.
    if (event.key === "Enter" && form.contains(event.target) && event.target.matches("input, select")) {
      event.preventDefault();
      form.querySelector(".tb-go")?.click();
    }
  };
  document.removeEventListener("keydown", root.shortcut);
  document.addEventListener("keydown", (root.shortcut = shortcut));
  return () => document.removeEventListener("keydown", root.shortcut);
}
