// Shows the parts that Python drew, and sends back the form's fields.

// The second click of a double click may land on the next step's button.
const DOUBLE_CLICK_MS = 400;
let lastSent = -Infinity;

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".tb-console");
  const send = (fields) => setTriggerValue("sent", fields);
  for (const [name, html] of Object.entries(data.parts)) draw(root.querySelector(`.tb-${name}`), html);
  const form = root.querySelector("form");
  root.classList.toggle("tb-wide", Boolean(form.querySelector(".tb-narrow, .tb-lists")));
  if (data.more) draw(form.querySelector(`[data-more="${CSS.escape(data.more.who)}"]`), data.more.html);

  for (const tab of root.querySelectorAll(".tb-drawers button")) tab.onclick = () => send({ drawer: tab.value });

  form.onsubmit = (event) => {
    event.preventDefault();
    if (performance.now() - lastSent < DOUBLE_CLICK_MS) return;
    lastSent = performance.now();
    send(Object.fromEntries(new FormData(form, event.submitter)));
  };

  // The far offers run to hundreds and most rounds need none, so they are fetched when their list is opened.
  for (const list of form.querySelectorAll("[data-more]")) {
    const details = list.closest("details");
    details.ontoggle = () => {
      if (details.open && !list.drawn) send({ more: list.dataset.more, revision: form.revision.value });
    };
  }

  form.onclick = ({ target, detail }) => {
    if (target.matches(".tb-tabs button")) showGroup(target);
    // A click settles the pick. The arrow keys only pass over it.
    if (target.type === "radio" && detail) target.closest("details")?.removeAttribute("open");
  };
  form.oninput = ({ target }) => target.type === "search" && search(target);
  form.onchange = ({ target }) => target.type === "radio" && showPick(target);
  form.onpointerover = ({ target }) => showOdds(target.closest("fieldset"), target.closest("[data-odds]"));

  const shortcut = (event) => {
    const typing = event.target.matches('input:not([type="radio"]), textarea, select');
    const button = !typing && form.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
    if (button && !(event.ctrlKey || event.metaKey || event.altKey || event.repeat)) button.click();
    const inForm = form.contains(event.target) && event.target.matches("input");
    // Enter in a die box must not pick the first of several answers.
    if (event.key === "Enter" && (inForm || event.target === document.body)) {
      event.preventDefault();
      if (event.target.type !== "search" && !event.repeat) form.querySelector(".tb-go")?.click();
    }
  };
  document.removeEventListener("keydown", root.shortcut);
  document.addEventListener("keydown", (root.shortcut = shortcut));
  return () => document.removeEventListener("keydown", root.shortcut);
}

// A part that has not changed is left alone, so a refused answer keeps its picks.
function draw(part, html) {
  if (!part || part.drawn === html) return;
  // When the focus is nowhere, as after a refresh, the question takes it: it is dozens of Tabs from the top.
  const unclaimed = document.activeElement === document.body && part.matches(".tb-controls");
  const takesFocus = unclaimed || part.contains(document.activeElement);
  part.innerHTML = part.drawn = html;
  const next = ['[type="text"], fieldset > .tb-offers [type="radio"]', '.tb-primary, [aria-pressed="true"]', "button"];
  const candidates = takesFocus ? next.flatMap((each) => [...part.querySelectorAll(each)]) : [];
  candidates.find((each) => each.checkVisibility())?.focus({ preventScroll: true });
}

function showGroup(tab) {
  const panels = tab.closest(".tb-offers").querySelectorAll(".tb-group");
  [...tab.parentElement.children].forEach((each, place) => {
    each.ariaPressed = each === tab;
    panels[place].hidden = each !== tab;
  });
}

// While there are words in the box, every group is searched.
function search(box) {
  const list = box.closest(".tb-offers");
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const row of list.querySelectorAll("label")) {
    const text = `${row.dataset.name} ${row.textContent}`.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  const panels = list.querySelectorAll(".tb-group");
  list.querySelectorAll(".tb-tabs button").forEach((tab, place) => {
    tab.hidden = !panels[place].querySelector("label:not([hidden])");
  });
  const tabs = [...list.querySelectorAll(".tb-tabs button:not([hidden])")];
  if (tabs.length && !tabs.some((tab) => tab.ariaPressed === "true")) showGroup(tabs[0]);
}

// A pick may be in a list that is folded away, or in another group than the one on show.
function showPick(radio) {
  const picker = radio.closest("fieldset");
  const outOfSight = radio.closest("details, .tb-group");
  picker.querySelector("output").textContent = outOfSight ? radio.closest("label").dataset.name : "";
  showOdds(picker);
}

function showOdds(picker, row) {
  const line = picker?.querySelector(".tb-odds");
  row ??= picker?.querySelector("label:has(:checked)");
  if (line && row) line.textContent = row.dataset.odds;
}
