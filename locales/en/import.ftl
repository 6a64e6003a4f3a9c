# The Studio's sheet for bringing in a spreadsheet.
