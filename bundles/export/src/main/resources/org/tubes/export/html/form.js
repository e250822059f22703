// The form. Its state is always one possible case: a cell for each field, whether typed or implied by ticks.

const byId = (id) => document.getElementById(id);
const form = byId('form');
const model = JSON.parse(form.dataset.model);
const boxes = [...document.querySelectorAll('[data-condition]')];
const fields = model.types.map((type, f) => {
  const input = byId(`field-${f}`);
  return { type, input, hint: input.placeholder, conditions: [], ticks: [], cell: null };
});
model.conditions.forEach((condition) => fields[condition.field].conditions.push(condition));

function enter(field) {
  field.ticks = [];
  field.cell = readCell(model, field.type, field.input.value);
}

/** Finds a cell that agrees with the ticks, the newest first, and that otherwise changes the fewest boxes. */
function tick(condition, wanted) {
  const field = fields[condition.field];
  field.ticks = [{ condition, wanted }, ...field.ticks];
  let cells = samples(field.type, field.conditions);
  field.ticks = field.ticks.filter((one) => {
    const agreeing = cells.filter((cell) => meets(model, one.condition, cell) === one.wanted);
    if (agreeing.length > 0) cells = agreeing;
    return agreeing.length > 0;
  });
  const before = field.cell ?? null;
  const changes = (cell) => field.conditions.filter((c) => meets(model, c, cell) !== meets(model, c, before)).length;
  field.cell = cells.reduce((best, cell) => (changes(cell) < changes(best) ? cell : best));
  field.input.value = '';
}

function show() {
  const met = model.conditions.map((condition) => meets(model, condition, fields[condition.field].cell ?? null));
  const result = judge(model, met);
  const unread = fields.find((field) => field.cell === undefined);
  const blank = fields.length > 0 && fields.every((field) => field.cell === null && field.ticks.length === 0);
  document.body.classList.toggle('blank', blank);
  boxes.forEach((box) => { box.checked = met[box.dataset.condition]; });
  for (const field of fields) {
    field.input.setAttribute('aria-invalid', field.cell === undefined);
    field.input.placeholder = field.ticks.length > 0 ? 'as ticked' : field.hint;
  }
  const standings = result.tubes.map(showTube);
  if (unread) {
    const example = unread.type === 'date' ? 'a date like 2024-03-01 or 2024-03-01 14:30' : 'a number like 1234.5';
    showOutcome('unread', 'No verdict', '', `${unread.input.labels[0].textContent} must be ${example}`, []);
    return;
  }
  const steps = standings.map((text, t) => [`Tube ${t + 1}`, text]).filter((_, t) => result.tubes[t].holds);
  if (result.total) steps.push(['Total', result.total]);
  const chance = result.probability === undefined ? '' : `probability ${percent(result.probability)}`;
  if (result.answer === null) showOutcome('refused', 'Refused', '', result.reason, steps);
  else showOutcome(model.colours[result.answer], model.classes[result.answer], chance, result.reason, steps);
}

function showTube(part, t) {
  const tube = byId(`tube-${t + 1}`);
  const standing = `${part.count} of ${model.tubes[t].items.length} met, ${part.effect}`;
  tube.classList.toggle('holds', part.holds);
  tube.querySelector('.standing')?.replaceChildren(standing);
  tube.querySelectorAll('.bar').forEach((bar, count) => bar.classList.toggle('here', count === part.count));
  const rows = tube.querySelectorAll('.steps tr');
  if (rows.length === model.tubes[t].steps?.length + 1) {
    rows.forEach((row, i) => row.classList.toggle('here', i === part.step + 1));
  }
  return standing;
}

function showOutcome(look, verdict, chance, reason, steps) {
  byId('outcome').className = look;
  byId('echo').className = look;
  byId('verdict').textContent = verdict;
  byId('probability').textContent = chance;
  byId('reason').textContent = reason;
  byId('echo').replaceChildren(element('strong', verdict), element('span', reason));
  byId('steps').replaceChildren(...steps.map(([name, text]) => element('li', element('b', name), element('span', text))));
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function percent(share) {
  return share > 0.995 ? 'over 99%' : `${Math.round(100 * share)}%`;
}

for (const field of fields) {
  field.input.addEventListener('input', () => { enter(field); show(); });
}
for (const box of boxes) {
  box.addEventListener('change', () => { tick(model.conditions[box.dataset.condition], box.checked); show(); });
}
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('reset', () => {
  fields.forEach((field) => Object.assign(field, { ticks: [], cell: null }));
  show();
});
show();
