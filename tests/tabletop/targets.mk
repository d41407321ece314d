# make bench-fights    times unattended fights under each game, as part of make bench
# make quick-history   fights twelve real battles by the quick model

.PHONY: bench bench-fights quick-history

bench: bench-fights

bench-fights: all
	@sh tests/tabletop/bench.sh $(BUILD)/muster

quick-history: all
	@sh tests/rules/history.sh $(BUILD)/muster
