"""Open-Meteo with namesakes, changing hours and replies that a test can spoil."""

from datetime import date, timedelta


def _town(name, latitude, country, code, zone, region):
    return {
        "name": name,
        "latitude": latitude,
        "longitude": 1.5,
        "country": country,
        "country_code": code,
        "timezone": zone,
        "admin1": region,
    }


TOWNS = [
    _town("Paris", 48.9, "France", "FR", "Europe/Paris", "Île-de-France"),
    _town("Paris", 33.7, "United States", "US", "America/Chicago", "Texas"),
    _town("Portland", 45.5, "United States", "US", "America/Los_Angeles", "Oregon"),
    _town("Portland", 43.7, "United States", "US", "America/New_York", "Maine"),
    _town("Richmond", 37.6, "United States", "US", "America/New_York", "Virginia"),
    _town("Richmond", 37.9, "United States", "US", "America/Los_Angeles", "California"),
    _town("Tokyo", 35.7, "Japan", "JP", "Asia/Tokyo", "Tokyo"),
    _town("Leeds", 53.8, "United Kingdom", "GB", "Europe/London", "England"),
    _town("Sisters", 44.3, "United States", "US", "America/Los_Angeles", "Oregon"),
    _town("France", 46.0, "France", "FR", "Europe/Paris", None),
]
FIRST_DAY = date(2027, 1, 15)


class Skies:
    """Each day warms from 4 to 10 degrees Celsius. Saturdays have rain from 3 pm."""

    def __init__(self):
        self.requests = []
        self.spoil = lambda body: body

    def search(self, query):
        self.requests.append(query)
        found = [each for each in TOWNS if each["name"].lower() == query["name"].lower()]
        return {"results": found} if found else {"generationtime_ms": 0.4}

    def forecast(self, query):
        self.requests.append(query)

        def degrees(celsius):
            return celsius * 1.8 + 32 if query.get("temperature_unit") == "fahrenheit" else celsius

        days = [FIRST_DAY + timedelta(days=n) for n in range(int(query["forecast_days"]))]
        hours = [(day, hour) for day in days for hour in range(24)]
        wet_hours = [day.weekday() == 5 and hour >= 15 for day, hour in hours]
        wet_days = [day.weekday() == 5 for day in days]
        body = {
            "timezone": query["timezone"],
            "current": {
                "time": "2027-01-15T10:00",
                "temperature_2m": degrees(7),
                "weather_code": 3,
            },
            "hourly": {
                "time": [f"{day}T{hour:02}:00" for day, hour in hours],
                "temperature_2m": [degrees(4 + min(hour, 12) / 2) for _, hour in hours],
                "weather_code": [61 if is_wet else 2 for is_wet in wet_hours],
                "precipitation_probability": [80 if is_wet else 5 for is_wet in wet_hours],
            },
            "daily": {
                "time": [str(day) for day in days],
                "temperature_2m_max": [degrees(10)] * len(days),
                "temperature_2m_min": [degrees(4)] * len(days),
                "weather_code": [61 if is_wet else 2 for is_wet in wet_days],
                "precipitation_probability_max": [80 if is_wet else 5 for is_wet in wet_days],
                "sunset": [f"{day}T16:45" for day in days],
            },
        }
        return self.spoil(body)
