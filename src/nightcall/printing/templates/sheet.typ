#import "look.typ": *
#show: booklet

#night-sky(56mm, {
  place(bottom + right, dy: 0.5pt, skyline(100%))
  align(center + top, pad(left: 78mm, right: 6mm, top: 7mm, stack(
    spacing: 4mm,
    fit(label(data.title + " · " + labels.record, fill: gold, size: 9pt)),
    fit(text(size: 30pt, fill: cream, data.ending.first())),
    fit(text(size: 12pt, fill: cream, style: "italic", data.ending.last())),
  )))
})

#if data.warning != none { block(width: 100%, stroke: 0.8pt + brass, inset: 3mm, data.warning) }

#let fouls = if data.fouls { 1 } else { 0 }
#ruled(
  (labels.seat, labels.name, "", labels.role, ..(labels.fouls,) * fouls, labels.out, ""),
  data.seats.enumerate(start: 1).map(((number, seat)) => (
    str(number), fit(strong(seat.name)), emblem(data.emblems.at(seat.id), 5.5mm), fit(seat.role),
    ..(if seat.fouls > 0 { str(seat.fouls) } else { "" },) * fouls,
    if seat.out == none { emph(labels.stayed) } else { seat.out },
    if seat.won { label(labels.winner, size: 7pt) } else { "" },
  )),
  columns: (9mm, 3fr, 7mm, 2fr, ..(auto,) * fouls, 28mm, auto), inset: (x: 4pt, y: 2.5pt),
  fill: (_, y) => if y > 0 and data.seats.at(y - 1).won { gold.lighten(72%) },
)

#for chapter in data.chapters [
  == #chapter.title
  #for entry in chapter.entries {
    if entry.kind == "event" {
      block(spacing: 2.2mm, if entry.weighty { strong(entry.text) } else { entry.text })
    } else {
      let open = entry.note == ""
      block(breakable: data.seats.len() > 30, width: 100%, fill: cream, radius: 1.5mm, inset: (x: 3mm, y: 2mm), spacing: 3mm, ruled(
        (entry.title, labels.votes, if open { labels.voters } else { entry.note }),
        entry.rows.map(((choice, count, voters)) => (
          fit(choice), strong(str(count)), text(size: 9.5pt, voters),
        )),
        columns: (50mm, auto, 1fr), inset: (x: 4pt, y: 3.5pt),
      ))
    }
  }
]
