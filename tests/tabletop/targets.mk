# make quick-history   fights twelve real battles by the quick model

.PHONY: quick-history

quick-history: all
	@sh tests/rules/history.sh $(BUILD)/muster
