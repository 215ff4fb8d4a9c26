"""Originals and the sized pictures made from them. The only code that touches pixels."""
