from turnbuckle_dashboard.router import route

route()
