'use strict';

// The recognizer, over the JSON of ScriptModel.java. A cell is a number, a trimmed text, or null if it is missing.

/** The cell that a text stands for, or undefined if it is not of the type. */
function readCell(model, type, typed) {
  const letters = [...typed];
  while (letters.length > 0 && model.blank.includes(letters[0])) letters.shift();
  while (letters.length > 0 && model.blank.includes(letters[letters.length - 1])) letters.pop();
  const text = letters.join('');
  if (text === '') return null;
  if (type === 'text') return text;
  if (/^(n\/?a|nan|null|\?)$/i.test(text)) return null;
  return type === 'date' ? readDate(text) : readNumber(text);
}

function readNumber(text) {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

function readDate(text) {
  const parts = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?)?$/.exec(text);
  if (!parts) return undefined;
  const [, day, time = '00:00', seconds = '00', fraction = ''] = parts;
  const iso = `${day}T${time}:${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}Z`;
  const date = new Date(iso);
  // Date turns 30 February into March, and toJSON gives null for what it cannot read.
  return date.toJSON() === iso ? date.getTime() / 1000 : undefined;
}

function meets(model, condition, cell) {
  if (cell === null) return condition.test === 'missing';
  const value = condition.folded ? [...cell].map((letter) => model.folds[letter] ?? letter).join('') : cell;
  switch (condition.test) {
    case '<': return value < condition.value;
    case '<=': return value <= condition.value;
    case '>': return value > condition.value;
    case '>=': return value >= condition.value;
    case '=': return value === condition.value || value === condition.shown;
    case '!=': return value !== condition.value && value !== condition.shown;
    default: return condition.test === 'present';
  }
}

/** A cell from each of the stretches into which a field's conditions divide its values. */
function samples(type, conditions) {
  const values = [...new Set(conditions.map((condition) => condition.value).filter((value) => value !== undefined))];
  if (type === 'text') return [`${values.join('')}?`, ...values, null];
  values.sort((a, b) => a - b);
  const between = values.slice(1).map((value, i) => values[i] / 2 + value / 2);
  return [-Infinity, ...between, Infinity, ...values, null];
}

/** Given which conditions are met: the answer (a class, or null on refusal), its reason, and each tube's part. */
function judge(model, met) {
  const tubes = model.tubes.map((tube) => {
    const count = tube.items.filter((item) => met[item]).length;
    return { count, holds: count >= tube.atLeast, step: -1, effect: `needs ${tube.atLeast}` };
  });
  const decide = { scorecard: judgeScorecard, system: judgeSystem, checklist: judgeChecklist }[model.kind];
  return { tubes, ...decide(model, tubes, met) };
}

function judgeScorecard(model, tubes) {
  const totals = [...model.start];
  model.tubes.forEach(({ steps }, t) => {
    tubes[t].step = steps.filter((step) => tubes[t].count >= step.atLeast).length - 1;
    const step = steps[tubes[t].step];
    if (step) {
      step.points.forEach((points, c) => { totals[c] += points; });
      tubes[t].effect = step.text;
    }
  });
  const [leader, second = leader] = totals.map((_, c) => c).sort((a, b) => totals[b] - totals[a] || a - b);
  const lead = totals[leader] - totals[second];
  const gate = model.gates[leader];
  const total = (c) => `${totals[c]} for ${model.classes[c]}`;
  const standing = `${total(leader)} against ${total(second)}`;
  if (gate && (gate.minLead === null || lead < gate.minLead)) {
    return { answer: null, reason: gate.reason, total: standing };
  }
  const points = `${lead} ${lead === 1 ? 'point' : 'points'}`;
  return {
    answer: leader,
    reason: lead === 0 ? `ties with ${model.classes[second]}, and comes first` : `leads ${model.classes[second]} by ${points}`,
    total: standing,
    probability: model.offsets && probability(model, totals, leader),
  };
}

function probability(model, totals, own) {
  const logit = (c) => model.logitPerPoint * totals[c] + model.offsets[c];
  return 1 / totals.reduce((sum, _, c) => sum + Math.exp(logit(c) - logit(own)), 0);
}

function judgeChecklist(model, [tube]) {
  const { items, atLeast, says } = model.tubes[0];
  if (tube.holds) tube.effect = `says ${model.classes[says]}`;
  return {
    answer: tube.holds ? says : model.otherwise,
    reason: `${tube.count} of ${items.length} met, and ${model.classes[says]} takes ${atLeast}`,
  };
}

function judgeSystem(model, tubes, met) {
  const sides = model.classes.map(() => []);
  model.tubes.forEach((tube, t) => {
    if (!tubes[t].holds) return;
    const said = tube.terms ? heaviest(tube, met) : [tube.says];
    tubes[t].effect = (said.length === 1 ? 'says ' : 'ties between ') + listed(said.map((c) => model.classes[c]));
    if (said.length === 1) sides[said[0]].push(t + 1);
  });
  const answers = sides.map((_, c) => c).filter((c) => sides[c].length > 0);
  if (answers.length === 0) {
    return { answer: null, reason: tubes.some((tube) => tube.holds) ? model.undecided : model.noTube };
  }
  const voices = answers
    .map((c) => `${sides[c].length === 1 ? `tube ${sides[c]} says` : `tubes ${listed(sides[c])} say`} ${model.classes[c]}`)
    .join('; ');
  return answers.length === 1 ? { answer: answers[0], reason: voices } : { answer: null, reason: `tubes disagree: ${voices}` };
}

/** The classes with the largest sum in an impure tube's phi. */
function heaviest(tube, met) {
  const terms = tube.terms.filter((term) => met[term.condition]);
  const sums = tube.start.map((start, c) => terms.reduce((sum, term) => sum + term.weights[c], start));
  const most = Math.max(...sums);
  return sums.map((_, c) => c).filter((c) => sums[c] === most);
}

function listed(parts) {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} and ${parts[parts.length - 1]}`;
}

