tilt-wrong = Yours comes to { $got }.
misstep-looks-aside = On the way it looks at cell { $cell }, which lies on neither marble's path.
misstep-moves-aside = On the way it takes a marble off the line that it rolls along.
misstep-moves-back = On the way it moves a marble against the tilt, to behind where that started.
misstep-mixes = On the way it takes a row for a column, or one marble's row with the other's column.
misstep-discards = A function returns the right cell, and nothing keeps what it returns.
misstep-hands-on-the-old = It has worked out the right cells, but the search goes on with a marble's old one.
