"""Playing through the same requests as the game screens."""


class Player:
    def __init__(self, client, token):
        self.client = client
        self.address = f"/play/tables/{token}"
        self.token = token

    @classmethod
    def deal(cls, client, game, **set_up):
        response = client.post("/play/tables", json={"game": game, **set_up})
        assert response.status_code == 201, response.text
        return cls(client, response.json["token"])

    def invite(self):
        invitation = self.look().json["invitation"].rpartition("/")[2]
        return Player(self.client, self.client.post(f"/play/invitations/{invitation}").json["token"])

    def look(self, **query):
        return self.client.get(self.address, query_string=query)

    def move(self, version, move, **query):
        return self.client.post(
            f"{self.address}/moves", json={"version": version, "move": move}, query_string=query
        )
