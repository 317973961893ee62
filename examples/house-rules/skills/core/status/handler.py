def handle(ctx):
    return "Idle."
