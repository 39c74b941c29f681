"""What every scenario on a measured table shares, and the mechanics that are fought over."""
