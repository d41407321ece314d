# make post-test   sends messages to real servers on loopback, and plays a campaign that runs itself

.PHONY: post-test

post-test: all
	@$(PACKAGES_SH) install post
	@MUSTER=$(BUILD)/muster /usr/bin/python3 -B -m unittest discover -s tests/post -p '*_test.py'
