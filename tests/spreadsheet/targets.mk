# make libreoffice    has LibreOffice open and save every shipped CSV, and plays with the result

.PHONY: libreoffice

libreoffice: $(BUILD)/muster
	@sh tests/spreadsheet/libreoffice.sh $<
