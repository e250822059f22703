// The slider. It only picks a row of the table of cut-offs, and copies that row's figures and marks into view.

const slider = document.getElementById('slider');

function slide() {
  const rows = [...document.querySelectorAll('#stops tbody tr')];
  const row = rows[slider.value];
  const marks = row.dataset.marks.split(' ');
  rows.forEach((other) => other.classList.toggle('here', other === row));
  slider.setAttribute('aria-valuetext', row.cells[0].textContent);
  for (const place of document.querySelectorAll('[data-cell]')) {
    place.textContent = row.cells[place.dataset.cell].textContent;
  }
  document.querySelectorAll('.mark').forEach((mark) => mark.setAttribute('transform', `translate(${marks[mark.dataset.mark]})`));
}

slider?.addEventListener('input', slide);
if (slider) addEventListener('pageshow', slide);
