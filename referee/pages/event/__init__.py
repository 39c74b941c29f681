"""An event on paper, in the report and in a spreadsheet."""
